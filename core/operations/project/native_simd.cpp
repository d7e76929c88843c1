#include "core/operations/project/projection.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/operations/project/native_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pixelscope::native::HWY_NAMESPACE {

/// The totals of so many samples stay in the nearest cache while every plane is added to them.
constexpr std::size_t totalsRun = 1024;

/// The sample, or 0, without a branch.
template <class T>
T onlyIf(bool wanted, T sample) {
    using Bits = hwy::MakeUnsigned<T>;
    return std::bit_cast<T>(static_cast<Bits>(std::bit_cast<Bits>(sample) & static_cast<Bits>(-int{wanted})));
}

template <class T>
void addToExtremes(const T* HWY_RESTRICT samples, std::size_t count, const Projection projection,
                   T* HWY_RESTRICT kept) {
    const bool greatest = projection.statistic == Statistic::Max;
    if (std::is_integral_v<T> && std::isnan(projection.nodata)) {
        for (std::size_t index = 0; index < count; ++index) {
            kept[index] = greatest ? std::max(kept[index], samples[index]) : std::min(kept[index], samples[index]);
        }
        return;
    }
    for (std::size_t index = 0; index < count; ++index) {
        kept[index] = extremeOf(kept[index], samples[index], greatest, projection.nodata);
    }
}

template <class T, class Total>
void addToSums(const T* HWY_RESTRICT samples, std::size_t count, float nodata, Total* HWY_RESTRICT sums,
               std::uint32_t* HWY_RESTRICT counts) {
    for (std::size_t index = 0; index < count; ++index) {
        const bool present = isPresent(samples[index], nodata);
        sums[index] += onlyIf(present, samples[index]);
        counts[index] += unsigned{present};
    }
}

template <class T, class Total>
void addToSquares(const T* HWY_RESTRICT samples, std::size_t count, float nodata, Total* HWY_RESTRICT sums,
                  std::uint32_t* HWY_RESTRICT counts, float* HWY_RESTRICT origins, Total* HWY_RESTRICT squares) {
    for (std::size_t index = 0; index < count; ++index) {
        const bool present = isPresent(samples[index], nodata);
        const float sample = onlyIf(present, static_cast<float>(samples[index]));
        // An origin is 0 until the first sample.
        origins[index] += onlyIf(counts[index] == 0, sample);
        counts[index] += unsigned{present};
        const float origin = onlyIf(present, origins[index]);
        if constexpr (std::is_integral_v<T>) {
            const auto offset = static_cast<int>(sample - origin);
            sums[index] += offset;
            squares[index] += static_cast<unsigned>(offset) * static_cast<unsigned>(offset);
        } else {
            const double offset = double{sample} - origin;
            sums[index] += offset;
            squares[index] += offset * offset;
        }
    }
}

template <class T>
void addRowsOf(const Projection& projection, const std::vector<Image>& planes, Canvas& totals, int y) {
    const std::size_t samples = planes.front().layout().rowSamples();
    for (std::size_t at = 0; at < samples; at += totalsRun) {
        const std::size_t count = std::min(totalsRun, samples - at);
        for (const Image& plane : planes) {
            const T* run = plane.row<T>(y) + at;
            if (projection.keepsType()) {
                addToExtremes(run, count, projection, totals.row<T>(y) + at);
            } else if (const TotalsRow<T> row(totals.row<std::byte>(y), samples, projection.statistic);
                       row.squares == nullptr) {
                addToSums(run, count, projection.nodata, row.sums + at, row.counts + at);
            } else {
                addToSquares(run, count, projection.nodata, row.sums + at, row.counts + at, row.origins + at,
                             row.squares + at);
            }
        }
    }
}

void addRowsOn(const Projection& projection, const std::vector<Image>& planes, Canvas& totals, int y) {
    withSampleType(planes.front().type(), []<class T>(T) { return &addRowsOf<T>; })(projection, planes, totals, y);
}

/// Signed numbers, which vectors compare at once, in the order of the samples. `Key` must be able to count the planes.
template <class T, class Key>
struct MedianKeys {
    static constexpr Key least = std::numeric_limits<Key>::min();
    static constexpr Key greatest = std::numeric_limits<Key>::max();

    static Key ordered(Key bits) { return static_cast<Key>(bits ^ (bits < 0 ? greatest : 0)); }
    static Key of(T sample) {
        if constexpr (std::is_integral_v<T>) {
            return static_cast<Key>(least + sample);
        } else {
            return ordered(std::bit_cast<Key>(sample));
        }
    }
    static float sampleOf(Key key) {
        if constexpr (std::is_integral_v<T>) {
            return static_cast<float>(key - least);
        } else {
            return std::bit_cast<float>(ordered(key));
        }
    }
};

/// The lower middle key is the greatest that has fewer than half of the keys below it. It is found bit by bit, which
/// takes no branch, and so serves many samples at once. Missing samples have the greatest key.
template <class T, class Key>
void medianOfBand(const Projection& projection, const Image& rows, int planes, Canvas& output, const Region& band) {
    namespace hn = hwy::HWY_NAMESPACE;
    using Keys = MedianKeys<T, Key>;
    constexpr std::size_t length = 256 / sizeof(Key);
    using Run = std::array<Key, length>;
    const hn::CappedTag<Key, length / 4> d;
    const std::size_t lanes = hn::Lanes(d);
    std::vector<Run> keys(static_cast<std::size_t>(planes));
    const float nodata = projection.nodata;
    for (int y = band.y; y < band.bottom(); ++y) {
        for (std::size_t at = 0; at < rows.layout().rowSamples(); at += length) {
            const std::size_t count = std::min(length, rows.layout().rowSamples() - at);
            Run present{};
            for (int plane = 0; plane < planes; ++plane) {
                const T* HWY_RESTRICT samples = rows.row<T>(y * planes + plane) + at;
                Key* HWY_RESTRICT run = keys.data()[plane].data();
                for (std::size_t index = 0; index < count; ++index) {
                    const bool counts = isPresent(samples[index], nodata);
                    run[index] =
                        static_cast<Key>(onlyIf(counts, Keys::of(samples[index])) | onlyIf(!counts, Keys::greatest));
                    present[index] = static_cast<Key>(present[index] + counts);
                }
            }
            Run lower{};
            for (std::size_t index = 0; index < length; index += 2 * lanes) {
                const auto rankAt = [&](std::size_t place) HWY_ATTR {
                    return hn::ShiftRight<1>(hn::Sub(hn::LoadU(d, present.data() + place), hn::Set(d, 1)));
                };
                auto first = hn::Set(d, Keys::least);
                auto second = first;
                for (int bit = 8 * sizeof(T) - 1; bit >= 0; --bit) {
                    const auto step = hn::Set(d, static_cast<Key>(1U << bit));
                    const auto firstTry = hn::Xor(first, step);
                    const auto secondTry = hn::Xor(second, step);
                    // A mask is −1.
                    auto firstSpare = rankAt(index);
                    auto secondSpare = rankAt(index + lanes);
                    for (const Run& run : keys) {
                        const Key* place = run.data() + index;
                        firstSpare = hn::Add(firstSpare, hn::VecFromMask(d, hn::Lt(hn::LoadU(d, place), firstTry)));
                        secondSpare =
                            hn::Add(secondSpare, hn::VecFromMask(d, hn::Lt(hn::LoadU(d, place + lanes), secondTry)));
                    }
                    first = hn::IfThenElse(hn::Lt(firstSpare, hn::Zero(d)), first, firstTry);
                    second = hn::IfThenElse(hn::Lt(secondSpare, hn::Zero(d)), second, secondTry);
                }
                hn::StoreU(first, d, lower.data() + index);
                hn::StoreU(second, d, lower.data() + index + lanes);
            }
            Run above{};
            Run upper{};
            upper.fill(Keys::greatest);
            for (const Run& run : keys) {
                for (std::size_t index = 0; index < length; ++index) {
                    const bool isAbove = run[index] > lower[index];
                    above[index] = static_cast<Key>(above[index] + isAbove);
                    upper[index] = std::min(upper[index], isAbove ? run[index] : Keys::greatest);
                }
            }
            for (std::size_t index = 0; index < count; ++index) {
                const Key second = 2 * (planes - above[index]) > present[index] ? lower[index] : upper[index];
                output.row<float>(y)[at + index] =
                    present[index] == 0 ? NAN : meanOfMiddles(Keys::sampleOf(lower[index]), Keys::sampleOf(second));
            }
        }
    }
}

void medianOfRowsOn(const Projection& projection, const Image& rows, int planes, Canvas& output, const Region& band) {
    withSampleType(rows.type(), [&]<class T>(T) {
        using Narrow = std::conditional_t<std::is_integral_v<T>, std::int16_t, std::int32_t>;
        return planes <= std::numeric_limits<Narrow>::max() ? &medianOfBand<T, Narrow> : &medianOfBand<T, std::int32_t>;
    })(projection, rows, planes, output, band);
}

} // namespace pixelscope::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pixelscope::native {

HWY_EXPORT(addRowsOn);
HWY_EXPORT(medianOfRowsOn);

void addRows(const Projection& projection, const std::vector<Image>& planes, Canvas& totals, int y) {
    HWY_DYNAMIC_DISPATCH(addRowsOn)(projection, planes, totals, y);
}

void medianOfRows(const Projection& projection, const Image& rows, int planes, Canvas& output, const Region& band) {
    HWY_DYNAMIC_DISPATCH(medianOfRowsOn)(projection, rows, planes, output, band);
}

} // namespace pixelscope::native
#endif
