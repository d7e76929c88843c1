#include "core/operations/subtract/loops.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/operations/subtract/shrink_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pixelscope::native::HWY_NAMESPACE {

/// Sums down the columns first, which vectorises, and leaves 1/scale of the work to the scalar sums across.
template <class T, int Channels>
void shrinkBand(const Image& fine, int scale, Canvas& coarse, const Region& band) {
    const std::size_t samples = fine.layout().rowSamples();
    std::vector<std::uint32_t> columns(samples);
    for (int y = band.y; y < band.bottom(); ++y) {
        const Region strip = fine.bounds().band(y, scale);
        std::uint32_t* HWY_RESTRICT column = columns.data();
        std::fill_n(column, samples, 0U);
        for (int line = strip.y; line < strip.bottom(); ++line) {
            const T* HWY_RESTRICT row = fine.row<T>(line);
            for (std::size_t index = 0; index < samples; ++index) {
                column[index] += row[index];
            }
        }
        T* out = coarse.row<T>(y);
        for (int x = 0; x < strip.width; x += scale) {
            const int width = std::min(scale, strip.width - x);
            const auto pixels = static_cast<std::uint32_t>(width * strip.height);
            std::array<std::uint32_t, Channels> sums{};
            for (int step = 0; step < width; ++step) {
                for (std::uint32_t& sum : sums) {
                    sum += *column++;
                }
            }
            const bool powerOfTwo = std::has_single_bit(pixels);
            for (const std::uint32_t sum : sums) {
                const std::uint32_t rounded = sum + pixels / 2;
                *out++ = static_cast<T>(powerOfTwo ? rounded >> std::countr_zero(pixels) : rounded / pixels);
            }
        }
    }
}

void shrinkOn(const Image& fine, int scale, Canvas& coarse, const Region& band) {
    const bool grey = fine.channels() == 1;
    if (fine.type() == SampleType::U8) {
        (grey ? shrinkBand<std::uint8_t, 1> : shrinkBand<std::uint8_t, 3>)(fine, scale, coarse, band);
    } else {
        (grey ? shrinkBand<std::uint16_t, 1> : shrinkBand<std::uint16_t, 3>)(fine, scale, coarse, band);
    }
}

} // namespace pixelscope::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pixelscope::native {

HWY_EXPORT(shrinkOn);

void shrink(const Image& fine, int scale, Canvas& coarse, const Region& band) {
    HWY_DYNAMIC_DISPATCH(shrinkOn)(fine, scale, coarse, band);
}

} // namespace pixelscope::native
#endif
