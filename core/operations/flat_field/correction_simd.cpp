#include "core/operations/flat_field/correction.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/operations/flat_field/correction_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pixelscope::native::HWY_NAMESPACE {

/// Samples are widened a run at a time, so that one loop serves every mix of types. A run has whole pixels.
constexpr std::size_t runLength = 1536;

/// Calls `body(offset, count)` for the runs of a band, which lie back to back.
template <class Body>
void forEachRun(const Layout& layout, const Region& band, Body body) {
    const std::size_t end = layout.rowSamples() * static_cast<std::size_t>(band.bottom());
    for (std::size_t at = layout.rowSamples() * static_cast<std::size_t>(band.y); at < end; at += runLength) {
        body(at, std::min(runLength, end - at));
    }
}

template <class To>
void widenRun(const Image& image, std::size_t offset, std::size_t count, std::array<To, runLength>& run) {
    withSampleType(image.type(), [&]<class T>(T) {
        const T* HWY_RESTRICT from = image.row<T>(0) + offset;
        for (std::size_t index = 0, end = count; index < end; ++index) {
            run[index] = static_cast<To>(from[index]);
        }
    });
}

FlatTotals measureFlatOn(const Correction& correction, const Region& band) {
    std::array<int, runLength> flat{};
    std::array<int, runLength> dark{};
    std::array<std::int64_t, runLength> sums{};
    FlatTotals totals;
    forEachRun(correction.flat.layout(), band, [&](std::size_t offset, std::size_t count) {
        widenRun(correction.flat, offset, count, flat);
        if (correction.dark) {
            widenRun(*correction.dark, offset, count, dark);
        }
        int dead = 0;
        for (std::size_t index = 0; index < count; ++index) {
            sums[index] += flat[index] - dark[index];
            dead += flat[index] <= dark[index] ? 1 : 0;
        }
        totals.dead += dead;
    });
    for (std::size_t index = 0; index < runLength; ++index) {
        totals.sums[index % static_cast<std::size_t>(correction.flat.channels())] += static_cast<double>(sums[index]);
    }
    return totals;
}

template <class T>
void correctBand(const Correction& correction, Canvas& output, const Region& band) {
    std::array<float, runLength> flat{};
    std::array<float, runLength> dark{};
    std::array<float, runLength> means{};
    for (std::size_t index = 0; index < runLength; ++index) {
        means[index] = correction.means[index % static_cast<std::size_t>(output.layout().channels)];
    }
    forEachRun(output.layout(), band, [&](std::size_t offset, std::size_t count) {
        widenRun(correction.flat, offset, count, flat);
        if (correction.dark) {
            widenRun(*correction.dark, offset, count, dark);
        }
        const std::array<float, 3> nodata = correction.nodata;
        const T* HWY_RESTRICT image = correction.image.row<T>(0) + offset;
        T* HWY_RESTRICT out = output.row<T>(0) + offset;
        for (std::size_t index = 0; index < count; ++index) {
            out[index] = corrected<T>(image[index], flat[index], dark[index], means[index], nodata);
        }
    });
}

void correctOn(const Correction& correction, Canvas& output, const Region& band) {
    withSampleType(output.layout().type, []<class T>(T) { return &correctBand<T>; })(correction, output, band);
}

} // namespace pixelscope::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pixelscope::native {

HWY_EXPORT(measureFlatOn);
HWY_EXPORT(correctOn);

FlatTotals measureFlat(const Correction& correction, const Region& band) {
    return HWY_DYNAMIC_DISPATCH(measureFlatOn)(correction, band);
}

void correct(const Correction& correction, Canvas& output, const Region& band) {
    HWY_DYNAMIC_DISPATCH(correctOn)(correction, output, band);
}

} // namespace pixelscope::native
#endif
