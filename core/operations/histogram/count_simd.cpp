#include "core/operations/histogram/counting.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/operations/histogram/count_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef PIXELSCOPE_COUNT_ROWS_SHARED
#define PIXELSCOPE_COUNT_ROWS_SHARED
namespace pixelscope::native {

/// A multiple of every channel count. 16-bit tables are fewer, to stay in the cache.
constexpr std::size_t tableCount(std::size_t bytesPerSample) {
    return bytesPerSample == 1 ? 12 : 3;
}

/// Padded, or the same level of every table would compete for one set of the cache.
constexpr std::size_t tableSize(std::size_t bytesPerSample) {
    return (std::size_t{1} << (8 * bytesPerSample)) + 16;
}

} // namespace pixelscope::native
#endif

HWY_BEFORE_NAMESPACE();
namespace pixelscope::native::HWY_NAMESPACE {

template <class T>
void countSamples(const T* HWY_RESTRICT samples, std::size_t count, std::uint32_t* HWY_RESTRICT tables) {
    constexpr std::size_t step = tableCount(sizeof(T));
    constexpr std::size_t size = tableSize(sizeof(T));
    constexpr std::size_t unrolled = 24;
    std::size_t index = 0;
    for (; index + unrolled <= count; index += unrolled) {
#pragma GCC unroll 24
        for (std::size_t one = 0; one < unrolled; ++one) {
            ++tables[one % step * size + samples[index + one]];
        }
    }
    for (; index < count; ++index) {
        ++tables[index % step * size + samples[index]];
    }
}

template <class T>
void countBand(const Image& image, const Region& band, bool luma, Tables& tables) {
    constexpr std::size_t lumaTables = tableCount(sizeof(T)) * tableSize(sizeof(T));
    tables.resize(luma ? 2 * lumaTables : lumaTables);
    const auto channels = static_cast<std::size_t>(image.channels());
    const auto width = static_cast<std::size_t>(band.width);
    std::vector<T> lumas(luma ? width : 0);
    for (int y = band.y; y < band.bottom(); ++y) {
        const T* HWY_RESTRICT samples = image.row<T>(y) + static_cast<std::size_t>(band.x) * channels;
        countSamples(samples, width * channels, tables.data());
        if (luma) {
            T* HWY_RESTRICT out = lumas.data();
            for (std::size_t x = 0; x < width; ++x) {
                out[x] = lumaOf(samples + 3 * x);
            }
            countSamples(out, width, tables.data() + lumaTables);
        }
    }
}

void countLevelsOn(const Image& image, const Region& band, bool luma, Tables& tables) {
    (image.type() == SampleType::U8 ? countBand<std::uint8_t> : countBand<std::uint16_t>)(image, band, luma, tables);
}

} // namespace pixelscope::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pixelscope::native {

HWY_EXPORT(countLevelsOn);

void countLevels(const Image& image, const Region& band, bool luma, Tables& tables) {
    HWY_DYNAMIC_DISPATCH(countLevelsOn)(image, band, luma, tables);
}

void addTables(const Tables& tables, const Layout& layout, std::vector<Counts>& counts) {
    const std::size_t size = tableSize(sampleBytes(layout.type));
    const auto channels = static_cast<std::size_t>(layout.channels);
    for (std::size_t table = 0; table < tables.size() / size; ++table) {
        Counts& total = counts[table < tableCount(sampleBytes(layout.type)) ? table % channels : channels];
        std::transform(total.begin(), total.end(), &tables[table * size], total.begin(), std::plus());
    }
}

} // namespace pixelscope::native
#endif
