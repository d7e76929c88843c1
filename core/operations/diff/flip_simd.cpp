#include "core/operations/diff/flip.h"

#include "core/support/compiler.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/operations/diff/flip_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pixelscope::native::HWY_NAMESPACE {

#ifdef PIXELSCOPE_GNU_EXTENSIONS
// The compiler's own vectors, because their operators are those of OpenCL C.
constexpr std::size_t flipVectorBytes = HWY_TARGET == HWY_AVX2 ? 32 : 16;
using Real [[gnu::vector_size(flipVectorBytes)]] = float;
using Whole [[gnu::vector_size(flipVectorBytes)]] = int;
#else
using Real = float;
using Whole = int;
#endif
#include "core/operations/diff/flip-inl.h"

void visitFlipOn(const FlipInputs& inputs, const Region& band, const ScoreVisitor& visit) {
    FlipTiles(inputs).visitBand(band, visit);
}

} // namespace pixelscope::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pixelscope::native {

HWY_EXPORT(visitFlipOn);

void visitFlip(const FlipInputs& inputs, const Region& band, const ScoreVisitor& visit) {
    HWY_DYNAMIC_DISPATCH(visitFlipOn)(inputs, band, visit);
}

} // namespace pixelscope::native
#endif
