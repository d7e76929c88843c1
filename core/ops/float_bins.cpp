#include "core/ops/float_bins.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace pixelscope {
namespace {

int fixedShiftFor(double magnitude) {
    // 2^31 squares of 46 bits fit a signed 128-bit sum, with room for the arithmetic of the variance.
    constexpr int fixedBits = 46;
    int exponent = 0;
    std::frexp(magnitude, &exponent);
    return fixedBits - exponent;
}

} // namespace

void merge(FloatRange& total, const FloatRange& part) {
    total = {std::min(total.least, part.least), std::max(total.greatest, part.greatest),
             total.nonFinite + part.nonFinite};
}

void merge(FloatCounts& total, const FloatCounts& part) {
    merge(total.counts, part.counts);
    total.sum += part.sum;
    total.squares += part.squares;
}

int orderKey(float value) {
    const int magnitude = std::bit_cast<int>(std::abs(value));
    return std::signbit(value) ? -magnitude : magnitude;
}

float fromOrderKey(int key) {
    return key < 0 ? -std::bit_cast<float>(-key) : std::bit_cast<float>(key);
}

// Adding zero turns -0 into 0, whichever of the two a device met first.
FloatBinning::FloatBinning(const FloatRange& range, int bins)
    : bins_(bins), low_(range.least <= range.greatest ? range.least + 0.0 : 0.0),
      high_(range.least <= range.greatest ? range.greatest + 0.0 : 0.0),
      fixedShift_(fixedShiftFor(std::max(std::abs(low_), std::abs(high_)))), fixedScale_(std::ldexp(1.0, fixedShift_)) {
}

std::vector<int> FloatBinning::firstKeys() const {
    std::vector<int> keys;
    int first = orderKey(static_cast<float>(low_));
    for (int bin = 0; bin < bins_; ++bin) {
        for (int last = orderKey(static_cast<float>(high_)) + 1; first < last;) {
            const int middle = std::midpoint(first, last);
            if (binOf(fromOrderKey(middle)) < bin) {
                first = middle + 1;
            } else {
                last = middle;
            }
        }
        keys.push_back(first);
    }
    return keys;
}

} // namespace pixelscope
