#pragma once

#include "core/devices/device.h"
#include "core/operations/counts.h"

#include <limits>
#include <optional>

/// The histogram's passes. Each gives one result per channel, and one more for luma.
namespace pixelscope {

/// The samples that a pass looks at. The region is not empty, and lies inside the image.
struct Samples {
    Image image;
    Region region;
    bool luma = false;                 ///< of a colour image; a pixel with a missing sample has none
    std::optional<double> nodata = {}; ///< such samples are passed over

    std::size_t channels() const { return static_cast<std::size_t>(image.channels()) + (luma ? 1 : 0); }
};

/// Rec. 709 weights in 15 bits, applied to the stored values.
template <class T>
T lumaOf(const T* rgb) {
    if constexpr (std::is_integral_v<T>) {
        return static_cast<T>((6966U * rgb[0] + 23436U * rgb[1] + 2366U * rgb[2] + 16384U) >> 15U);
    } else {
        return 6966.F / 32768 * rgb[0] + 23436.F / 32768 * rgb[1] + 2366.F / 32768 * rgb[2];
    }
}

/// Integer samples: a count for each level of their type.
std::vector<Counts> countLevels(Device& device, const Samples& samples, const Progress& progress = {});

/// Integers that sort as the floats do.
int orderKey(float value);
float fromOrderKey(int key);

/// Of the finite samples; without any, `least` exceeds `greatest`.
struct FloatRange {
    float least = std::numeric_limits<float>::infinity();
    float greatest = -std::numeric_limits<float>::infinity();
    std::uint64_t nonFinite = 0;
    std::uint64_t nodata = 0;
    bool whole = true; ///< none has a fraction

    bool operator==(const FloatRange&) const = default;
};

void merge(FloatRange& total, const FloatRange& part);
std::vector<FloatRange> findRanges(Device& device, const Samples& samples, const Progress& progress = {});

/// Even bins over a range, and the fixed point that suits that range.
struct FloatBinning {
    FloatBinning(const FloatRange& range, int binCount, std::uint64_t samples = 0);

    int binOf(float value) const { return pixelscope::binOf(value, low, high, bins); }
    /// The order key of a bin's least float: a device that compares keys needs no doubles to agree with binOf.
    int firstKey(int bin) const;

    int bins;
    double low;
    double high;
    int fixedShift; ///< a fixed-point sample is the float times 2 to this power, cut towards zero; it has up to 46 bits
};

/// The sums are of fixed-point samples, so that no order of adding can change them.
struct FloatCounts {
    Counts counts;
    Int128 sum = 0;
    Int128 squares = 0;

    bool operator==(const FloatCounts&) const = default;
};

void merge(FloatCounts& total, const FloatCounts& part);
std::vector<FloatCounts> countFloats(Device& device, const Samples& samples, const std::vector<FloatBinning>& binnings,
                                     const Progress& progress = {});

/// The floats with the order keys from `first` to `last`, in cells of 2^shift keys.
struct Cells {
    /// As a shift: a cell for each whole number, of samples that all are.
    static constexpr int wholeNumbers = -1;

    int first = 1;
    int last = 0;
    int shift = 0;

    std::size_t cellOf(int key) const;
    std::size_t size() const { return first > last ? 0 : cellOf(last) + 1; }
};

/// A channel whose cells are empty is passed over.
std::vector<Counts> countCells(Device& device, const Samples& samples, const std::vector<Cells>& cells,
                               const Progress& progress = {});

/// Calls `visit(channel, key)` for each finite sample, on the calling thread.
void visitKeys(const Samples& samples, const Progress& progress, const std::function<void(std::size_t, int)>& visit);

namespace native {

/// One thread's counts. Neighbouring samples go to different tables, so that runs of one level do not wait for each
/// other.
using Tables = std::vector<std::uint32_t>;

/// Adds to `tables`, which starts empty.
void countLevels(const Image& image, const Region& band, bool luma, Tables& tables);
/// Adds what countLevels gathered to `counts`, which has a full-size entry per channel.
void addTables(const Tables& tables, const Layout& layout, std::vector<Counts>& counts);

} // namespace native
} // namespace pixelscope
