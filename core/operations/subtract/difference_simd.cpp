#include "core/operations/subtract/loops.h"

#include <cmath>
#include <cstring>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/operations/subtract/difference_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/operations/subtract/enlarger-inl.h"
#include "core/operations/subtract/ssim-inl.h"
#include "core/operations/subtract/tally-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace pixelscope::native::HWY_NAMESPACE {

template <Mode Shown, class D, class V = hn::Vec<D>>
HWY_INLINE V combine(D d, V fine, V coarse) {
    using T = hn::TFromD<D>;
    const V above = hn::SaturatedSub(fine, coarse);
    if constexpr (Shown == Mode::Clamp) {
        return above;
    } else if constexpr (Shown == Mode::Abs) {
        return hn::Or(above, hn::SaturatedSub(coarse, fine));
    } else {
        const V middle = hn::Set(d, static_cast<T>(offsetOf(sampleTypeOf<T>)));
        return hn::SaturatedSub(hn::SaturatedAdd(middle, above), hn::SaturatedSub(coarse, fine));
    }
}

template <Mode Shown, class T>
void combineIntegers(const T* HWY_RESTRICT fine, const T* HWY_RESTRICT coarse, T* HWY_RESTRICT out, std::size_t count) {
    const hn::ScalableTag<T> wide;
    const hn::CappedTag<T, 1> single;
    const std::size_t lanes = hn::Lanes(wide);
    for (std::size_t index = 0; index < count;) {
        if (reinterpret_cast<std::uintptr_t>(out + index) % (lanes * sizeof(T)) == 0) {
            // Past the cache: an ordinary store would first read the line that it is about to replace.
            for (; index + lanes <= count; index += lanes) {
                hn::Stream(combine<Shown>(wide, hn::LoadU(wide, fine + index), hn::LoadU(wide, coarse + index)), wide,
                           out + index);
            }
        }
        if (index < count) {
            hn::StoreU(combine<Shown>(single, hn::LoadU(single, fine + index), hn::LoadU(single, coarse + index)),
                       single, out + index);
            ++index;
        }
    }
}

template <Mode Shown, class T>
void combineFloats(const T* HWY_RESTRICT fine, const T* HWY_RESTRICT coarse, float* HWY_RESTRICT out,
                   std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        const auto d = static_cast<float>(fine[index] - coarse[index]);
        if constexpr (Shown == Mode::Clamp) {
            out[index] = d < 0 ? 0 : d;
        } else {
            out[index] = Shown == Mode::Abs      ? std::abs(d)
                         : Shown == Mode::Offset ? d + float{offsetOf(SampleType::F32)}
                                                 : d;
        }
    }
}

template <Mode Shown, class T>
void subtractBand(const Difference& difference, Canvas& output, const Region& band) {
    const auto enlarger = makeEnlarger<T>(difference);
    const std::size_t count = output.layout().rowSamples();
    for (int y = band.y; y < band.bottom(); ++y) {
        if constexpr (std::is_integral_v<T> && Shown != Mode::Signed) {
            combineIntegers<Shown>(difference.fine.row<T>(y), enlarger->row(y), output.row<T>(y), count);
        } else {
            combineFloats<Shown>(difference.fine.row<T>(y), enlarger->row(y), output.row<float>(y), count);
        }
    }
    hwy::FlushStream();
}

template <class T>
constexpr std::array subtractBands{subtractBand<Mode::Clamp, T>, subtractBand<Mode::Abs, T>,
                                   subtractBand<Mode::Offset, T>, subtractBand<Mode::Signed, T>};

void subtractOn(const Difference& difference, Mode mode, Canvas& output, const Region& band) {
    const auto byMode = withSampleType(difference.fine.type(), []<class T>(T) { return subtractBands<T>; });
    byMode.at(static_cast<std::size_t>(mode))(difference, output, band);
}

template <class T>
void visitBand(const Difference& difference, const Region& band, const DifferenceRowVisitor& visit) {
    const auto enlarger = makeEnlarger<T>(difference);
    const auto channels = static_cast<std::size_t>(difference.fine.channels());
    const std::size_t start = static_cast<std::size_t>(band.x) * channels;
    std::vector<float> d(static_cast<std::size_t>(band.width) * channels);
    for (int y = band.y; y < band.bottom(); ++y) {
        combineFloats<Mode::Signed>(difference.fine.row<T>(y) + start, enlarger->row(y) + start, d.data(), d.size());
        visit(y, d);
    }
}

void visitRowsOn(const Difference& difference, const Region& band, const DifferenceRowVisitor& visit) {
    withSampleType(difference.fine.type(), []<class T>(T) { return &visitBand<T>; })(difference, band, visit);
}

DifferenceTally tallyOn(const Difference& difference, const Region& band) {
    return (difference.fine.type() == SampleType::U8 ? tallyBand<std::uint8_t> : tallyBand<std::uint16_t>)(difference,
                                                                                                           band);
}

template <class T>
double sumSsimBand(const Difference& difference, const Region& corners, double peak) {
    const std::size_t pitch = difference.fine.layout().rowSamples();
    const auto channels = static_cast<std::size_t>(difference.fine.channels());
    const auto enlarger = makeEnlarger<T>(difference);
    std::vector<T> enlarged;
    enlarged.reserve(pitch * static_cast<std::size_t>(corners.height + ssimWindow - 1));
    for (int y = corners.y; y < corners.bottom() + ssimWindow - 1; ++y) {
        const T* row = enlarger->row(y);
        enlarged.insert(enlarged.end(), row, row + pitch);
    }
    // Narrow enough for a tile's planes to stay in the cache.
    constexpr std::size_t tile = 120;
    const std::size_t end = static_cast<std::size_t>(corners.right()) * channels;
    double sum = 0;
    for (std::size_t start = static_cast<std::size_t>(corners.x) * channels; start < end; start += tile) {
        sum += sumSsimTile(difference.fine.row<T>(corners.y) + start, enlarged.data() + start, pitch, channels,
                           std::min(tile, end - start), static_cast<std::size_t>(corners.height), peak);
    }
    return sum;
}

double sumSsimOn(const Difference& difference, const Region& corners, double peak) {
    return withSampleType(difference.fine.type(), []<class T>(T) { return &sumSsimBand<T>; })(difference, corners,
                                                                                              peak);
}

} // namespace pixelscope::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pixelscope::native {

HWY_EXPORT(subtractOn);
HWY_EXPORT(visitRowsOn);
HWY_EXPORT(tallyOn);
HWY_EXPORT(sumSsimOn);

void subtract(const Difference& difference, Mode mode, Canvas& output, const Region& band) {
    HWY_DYNAMIC_DISPATCH(subtractOn)(difference, mode, output, band);
}

void visitRows(const Difference& difference, const Region& band, const DifferenceRowVisitor& visit) {
    HWY_DYNAMIC_DISPATCH(visitRowsOn)(difference, band, visit);
}

DifferenceTally tally(const Difference& difference, const Region& band) {
    return HWY_DYNAMIC_DISPATCH(tallyOn)(difference, band);
}

double sumSsim(const Difference& difference, const Region& corners, double peak) {
    return HWY_DYNAMIC_DISPATCH(sumSsimOn)(difference, corners, peak);
}

} // namespace pixelscope::native
#endif
