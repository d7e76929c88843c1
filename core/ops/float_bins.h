#pragma once

#include "core/ops/counts.h"

#include <limits>

namespace pixelscope {

/// Of the finite samples; without any, `least` exceeds `greatest`.
struct FloatRange {
    float least = std::numeric_limits<float>::infinity();
    float greatest = -std::numeric_limits<float>::infinity();
    std::uint64_t nonFinite = 0;
};

/// The sums are of fixed-point samples, so that no order of adding can change them.
struct FloatCounts {
    Counts counts;
    Int128 sum = 0;
    Int128 squares = 0;
};

void merge(FloatRange& total, const FloatRange& part);
void merge(FloatCounts& total, const FloatCounts& part);

/// Integers that sort as the floats do.
int orderKey(float value);
float fromOrderKey(int key);

/// Even bins over a range, the last one closed, and the fixed point that suits that range.
class FloatBinning {
public:
    FloatBinning(const FloatRange& range, int bins);

    int bins() const { return bins_; }
    double low() const { return low_; }
    double high() const { return high_; }

    int binOf(float value) const {
        return high_ > low_ ? static_cast<int>(std::clamp((value - low_) * bins_ / (high_ - low_), 0.0, bins_ - 1.0))
                            : 0;
    }

    /// The order key of each bin's least float: a device that compares keys needs no doubles to agree with binOf.
    std::vector<int> firstKeys() const;

    /// A fixed-point sample is the float times 2 to this power, cut towards zero. It has at most 46 bits.
    int fixedShift() const { return fixedShift_; }
    std::int64_t toFixed(float value) const { return static_cast<std::int64_t>(value * fixedScale_); }

private:
    int bins_;
    double low_;
    double high_;
    int fixedShift_;
    double fixedScale_;
};

} // namespace pixelscope
