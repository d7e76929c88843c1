#pragma once

#include "core/image/image.h"
#include "core/ops/counts.h"

#include <array>

namespace pixelscope {

enum class Upsample { Nearest, Bilinear, Bicubic };
enum class Mode { Clamp, Abs, Offset, Signed };

/// As scripts write them, in the enumerators' order.
constexpr std::array upsampleNames{"nearest", "bilinear", "bicubic"};
constexpr std::array modeNames{"clamp", "abs", "offset", "signed"};

constexpr const char* nameOf(Upsample upsample) {
    return upsampleNames.at(static_cast<std::size_t>(upsample));
}
constexpr const char* nameOf(Mode mode) {
    return modeNames.at(static_cast<std::size_t>(mode));
}

/// What the offset mode adds.
constexpr double offsetOf(SampleType type) {
    return type == SampleType::F32 ? 0.5 : (fullScale(type) + 1) / 2.0;
}

/// d = fine − enlarge(coarse). The two have the same sample type and channels, and the scale fits their sizes.
struct Difference {
    Image fine;
    Image coarse;
    int scale = 1;
    Upsample upsample = Upsample::Nearest;

    /// At scale 1 every method returns the coarse sample itself.
    Upsample effectiveUpsample() const { return scale == 1 ? Upsample::Nearest : upsample; }

    /// Of the wider of the two inputs.
    int maxValue() const { return std::max(fine.layout().maxValue, coarse.layout().maxValue); }
};

Layout outputLayout(const Difference& difference, Mode mode);

/// All that the metrics of an integer difference follow from.
struct DifferenceTally {
    Counts counts; ///< of d + full scale, over all channels
    std::uint64_t differingPixels = 0;
    int worstMagnitude = -1;
    Point worst; ///< the first pixel in reading order with that |d|

    void considerWorst(int magnitude, Point at);
    bool operator==(const DifferenceTally&) const = default;
};

void merge(DifferenceTally& total, const DifferenceTally& part);

} // namespace pixelscope
