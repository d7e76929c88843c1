#include "core/operations/flat_field/correction.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/operations/flat_field/correction_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pixelscope::native::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t vectorSamples = 16;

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

/// Samples of a frame as `To`, which is their own type or float. No frame gives zeros.
template <class To>
const To* frameRun(const std::optional<Image>& frame, std::size_t offset, std::size_t count,
                   std::array<To, runLength>& run) {
    if (frame && frame->type() == sampleTypeOf<To>) {
        return frame->row<To>(0) + offset;
    }
    if (frame) {
        widenRun(*frame, offset, count, run);
    }
    return run.data();
}

template <class D, class T>
hn::Vec<D> differenceOf(D d, const T* first, const T* second) {
    const hn::RebindToSigned<D> whole;
    const hn::Rebind<T, D> stored;
    return hn::ConvertTo(
        d, hn::Sub(hn::PromoteTo(whole, hn::LoadU(stored, first)), hn::PromoteTo(whole, hn::LoadU(stored, second))));
}

/// `corrected` for whole vectors of integers of one type, none of them nodata. Returns how many were clipped.
template <class T>
int correctPlainRun(const T* image, const T* flat, const T* dark, const float* means, std::size_t count, T* out) {
    const hn::CappedTag<float, vectorSamples> d;
    const hn::RebindToSigned<decltype(d)> whole;
    const hn::Rebind<T, decltype(d)> stored;
    // In a loop of their own, because a processor overlaps two short chains of steps better than one long one.
    std::array<float, runLength> gains;
    for (std::size_t at = 0; at < count; at += hn::Lanes(d)) {
        const auto response = differenceOf(d, flat + at, dark + at);
        auto reciprocal = hn::BitCast(d, hn::Sub(hn::Set(whole, reciprocalGuess), hn::BitCast(whole, response)));
        HWY_UNROLL(3)
        for (int step = 0; step < 3; ++step) {
            reciprocal = hn::Mul(reciprocal, hn::Sub(hn::Set(d, 2), hn::Mul(response, reciprocal)));
        }
        const auto gain = hn::Mul(hn::LoadU(d, means + at), reciprocal);
        hn::StoreU(hn::IfThenElseZero(hn::Gt(response, hn::Zero(d)), gain), d, gains.data() + at);
    }
    const auto top = hn::Set(d, std::numeric_limits<T>::max() + 1);
    auto clipped = hn::Zero(whole);
    for (std::size_t at = 0; at < count; at += hn::Lanes(d)) {
        const auto scaled = hn::Mul(differenceOf(d, image + at, dark + at), hn::LoadU(d, gains.data() + at));
        const auto exact = hn::Add(scaled, hn::Set(d, 0.5F));
        const auto outside = hn::Or(hn::Lt(exact, hn::Zero(d)), hn::Ge(exact, top));
        clipped = hn::Sub(clipped, hn::VecFromMask(whole, hn::RebindMask(whole, outside)));
        // Narrowing clips at both ends.
        hn::StoreU(hn::DemoteTo(stored, hn::ConvertTo(whole, hn::Min(exact, top))), stored, out + at);
    }
    return hn::GetLane(hn::SumOfLanes(whole, clipped));
}

/// With `Plain`, the three images are as correctPlainRun takes them.
template <class T, bool Plain>
std::int64_t correctBand(const Correction& correction, Canvas& output, const Region& band) {
    using Frame = std::conditional_t<Plain, T, float>;
    std::array<Frame, runLength> flatRun{};
    std::array<Frame, runLength> darkRun{};
    std::array<float, runLength> means{};
    for (std::size_t index = 0; index < runLength; ++index) {
        means[index] = correction.means[index % static_cast<std::size_t>(output.layout().channels)];
    }
    const std::optional<Image> flatFrame = correction.flat;
    std::int64_t clipped = 0;
    forEachRun(output.layout(), band, [&](std::size_t offset, std::size_t count) {
        const Frame* HWY_RESTRICT flat = frameRun(flatFrame, offset, count, flatRun);
        const Frame* HWY_RESTRICT dark = frameRun(correction.dark, offset, count, darkRun);
        const std::array<float, 3> nodata = correction.nodata;
        const T* HWY_RESTRICT image = correction.image.row<T>(0) + offset;
        T* HWY_RESTRICT out = output.row<T>(0) + offset;
        std::size_t index = 0;
        int clippedInRun = 0;
        if constexpr (Plain) {
            index = count - count % vectorSamples;
            clippedInRun = correctPlainRun(image, flat, dark, means.data(), index, out);
        }
        for (; index < count; ++index) {
            out[index] = corrected<T>(image[index], flat[index], dark[index], means[index], nodata, clippedInRun);
        }
        clipped += clippedInRun;
    });
    return clipped;
}

std::int64_t correctOn(const Correction& correction, Canvas& output, const Region& band) {
    return withSampleType(output.layout().type, [&]<class T>(T) {
        const bool plain = correction.flat.type() == sampleTypeOf<T> &&
                           correction.dark.value_or(correction.flat).type() == sampleTypeOf<T> &&
                           std::ranges::all_of(correction.nodata, [](float value) { return std::isnan(value); });
        return plain ? &correctBand<T, std::is_integral_v<T>> : &correctBand<T, false>;
    })(correction, output, band);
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

std::int64_t correct(const Correction& correction, Canvas& output, const Region& band) {
    return HWY_DYNAMIC_DISPATCH(correctOn)(correction, output, band);
}

} // namespace pixelscope::native
#endif
