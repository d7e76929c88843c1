// Part of native_simd.cpp, so it has no guard: that includes it once per instruction set.

namespace pixelscope::native::HWY_NAMESPACE {

/// Counts differences. A processor makes about one increment a cycle, so wherever a block's differences are all small,
/// as most are, two of them share an increment in a table of pairs.
template <class T>
class DifferenceCounter {
public:
    explicit DifferenceCounter(std::size_t rowSamples) : bins_(rowSamples + step), tables_(copies * tableSize) {}

    /// `upcoming` is fetched meanwhile: as many samples, which the caller reads next.
    void add(const T* HWY_RESTRICT fine, const T* HWY_RESTRICT coarse, const T* HWY_RESTRICT magnitudes,
             std::size_t count, const T* upcoming) {
        Bin* end = bins_.data();
        std::size_t index = 0;
        for (; index + block <= count; index += block) {
            end = areSmall(magnitudes + index) ? listPairs(fine + index, coarse + index, end)
                                               : listSingles(fine + index, coarse + index, block, end);
        }
        end = listSingles(fine + index, coarse + index, count - index, end);
        std::fill_n(end, step, unusedBin);

        std::uint32_t* HWY_RESTRICT tables = tables_.data();
        const T* const lastUpcoming = upcoming + count - 1;
        for (const Bin* bin = bins_.data(); bin < end; bin += step) {
            hwy::Prefetch(upcoming);
            upcoming = std::min(upcoming + 2 * step, lastUpcoming);
#pragma GCC unroll 32
            for (std::size_t one = 0; one < step; ++one) {
                ++tables[one % copies * tableSize + bin[one]];
            }
        }
    }

    void addZeros(std::size_t count) { tables_[firstSingle + top] += static_cast<std::uint32_t>(count); }

    /// Of d + full scale.
    Counts finish() && {
        std::uint32_t* table = tables_.data();
        for (std::size_t copy = 1; copy < copies; ++copy) {
            std::transform(table, table + tableSize, table + copy * tableSize, table, std::plus());
        }
        Counts counts(table + firstSingle, table + unusedBin);
        for (std::size_t first = 0; first <= 2 * reach; ++first) {
            std::uint64_t sum = 0;
            for (std::size_t second = 0; second <= 2 * reach; ++second) {
                sum += table[first * pairPitch + second];
                counts[top - reach + second] += table[first * pairPitch + second];
            }
            counts[top - reach + first] += sum;
        }
        return counts;
    }

private:
    using Bin = std::conditional_t<sizeof(T) == 1, std::uint16_t, std::uint32_t>;
    static constexpr std::size_t top = std::numeric_limits<T>::max();
    static constexpr std::size_t block = 64;
    static constexpr std::size_t reach = 63;      ///< of a small difference
    static constexpr std::size_t pairPitch = 144; ///< an odd number of cache lines, so that rows spread over its sets
    static constexpr std::size_t firstSingle = (2 * reach + 1) * pairPitch;
    static constexpr Bin unusedBin = firstSingle + 2 * top + 1;
    static constexpr std::size_t tableSize = unusedBin + 1;
    /// Neighbours need tables of their own, not to wait for each other.
    static constexpr std::size_t copies = 4;
    static constexpr std::size_t step = 32 / sizeof(T);

    static HWY_INLINE bool areSmall(const T* magnitudes) {
        constexpr std::uint64_t largeBits = ~std::uint64_t{0} / top * (top - reach);
        std::uint64_t bits = 0;
        for (std::size_t index = 0; index < block; index += sizeof bits / sizeof(T)) {
            std::uint64_t word = 0;
            std::memcpy(&word, magnitudes + index, sizeof word);
            bits |= word;
        }
        return (bits & largeBits) == 0;
    }

    static HWY_INLINE Bin* listPairs(const T* HWY_RESTRICT fine, const T* HWY_RESTRICT coarse, Bin* HWY_RESTRICT out) {
        for (std::size_t index = 0; index < block / 2; ++index) {
            const auto first = static_cast<T>(fine[index] + reach - coarse[index]);
            const auto second = static_cast<T>(fine[index + block / 2] + reach - coarse[index + block / 2]);
            out[index] = static_cast<Bin>(first * Bin{pairPitch} + second);
        }
        return out + block / 2;
    }

    static HWY_INLINE Bin* listSingles(const T* HWY_RESTRICT fine, const T* HWY_RESTRICT coarse, std::size_t count,
                                       Bin* HWY_RESTRICT out) {
        for (std::size_t index = 0; index < count; ++index) {
            out[index] = static_cast<Bin>(Bin{firstSingle + top} + fine[index] - coarse[index]);
        }
        return out + count;
    }

    std::vector<Bin> bins_;
    std::vector<std::uint32_t> tables_;
};

/// Returns the greatest.
template <class T>
T findMagnitudes(const T* HWY_RESTRICT fine, const T* HWY_RESTRICT coarse, T* HWY_RESTRICT out, std::size_t count) {
    T greatest = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const T a = fine[index];
        const T b = coarse[index];
        const auto distance = static_cast<T>((a > b ? a : b) - (a > b ? b : a));
        out[index] = distance;
        greatest = distance > greatest ? distance : greatest;
    }
    return greatest;
}

/// Looks at three samples from every sample on, and keeps the answers that start at a pixel: that is far quicker than
/// taking pixels apart. `magnitudes` has two more entries than `count`.
template <class T>
std::size_t countDifferingPixels(const T* HWY_RESTRICT magnitudes, const T* HWY_RESTRICT startsPixel, std::size_t count,
                                 std::size_t channels) {
    const T* second = magnitudes + channels / 2;
    const T* third = magnitudes + channels - 1;
    const hn::ScalableTag<T> wide;
    std::size_t differing = 0;
    std::size_t index = 0;
    for (; index + hn::Lanes(wide) <= count; index += hn::Lanes(wide)) {
        const auto any = hn::Or(hn::LoadU(wide, magnitudes + index),
                                hn::Or(hn::LoadU(wide, second + index), hn::LoadU(wide, third + index)));
        differing += hn::Lanes(wide) -
                     hn::CountTrue(wide, hn::Eq(hn::And(any, hn::LoadU(wide, startsPixel + index)), hn::Zero(wide)));
    }
    for (; index < count; ++index) {
        differing += ((magnitudes[index] | second[index] | third[index]) & startsPixel[index]) != 0 ? 1 : 0;
    }
    return differing;
}

template <class T>
DifferenceTally tallyBand(const Difference& difference, const Region& band) {
    const auto channels = static_cast<std::size_t>(difference.fine.channels());
    const std::size_t start = static_cast<std::size_t>(band.x) * channels;
    const std::size_t count = static_cast<std::size_t>(band.width) * channels;
    const auto enlarger = makeEnlarger<T>(difference);
    DifferenceCounter<T> counter(count);
    std::vector<T> magnitudes(count + 2);
    std::vector<T> startsPixel(count);
    for (std::size_t index = 0; index < count; index += channels) {
        startsPixel[index] = std::numeric_limits<T>::max();
    }

    DifferenceTally result;
    for (int y = band.y; y < band.bottom(); ++y) {
        const T* fine = difference.fine.row<T>(y) + start;
        const T* coarse = enlarger->row(y) + start;
        const T greatest = findMagnitudes(fine, coarse, magnitudes.data(), count);
        if (greatest > result.worstMagnitude) {
            const auto at = static_cast<std::size_t>(std::ranges::find(magnitudes, greatest) - magnitudes.begin());
            result.considerWorst(greatest, {band.x + static_cast<int>(at / channels), y});
        }
        if (greatest == 0) {
            counter.addZeros(count);
            continue;
        }
        result.differingPixels += countDifferingPixels(magnitudes.data(), startsPixel.data(), count, channels);
        counter.add(fine, coarse, magnitudes.data(), count,
                    difference.fine.row<T>(std::min(y + 1, band.bottom() - 1)) + start);
    }
    result.counts = std::move(counter).finish();
    return result;
}

} // namespace pixelscope::native::HWY_NAMESPACE
