#pragma once

#include "core/image/image.h"
#include "core/operations/counts.h"
#include "kernels/subtract/parameters.h"

#include <array>
#include <optional>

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
    bool coarseIsDerived = false;
    /// 8-bit images of their shapes, not 0 where a sample is nodata. Absent where none is.
    std::optional<Image> fineMissing = {};
    std::optional<Image> coarseMissing = {};

    bool hasMissing() const { return fineMissing || coarseMissing; }

    /// At scale 1 every method returns the coarse sample itself.
    Upsample effectiveUpsample() const { return scale == 1 ? Upsample::Nearest : upsample; }

    /// Of the wider of the two inputs.
    int maxValue() const { return std::max(fine.layout().maxValue, coarse.layout().maxValue); }
};

/// `inputs` has the fine image's size, and the pair's type and white.
Layout outputLayout(Layout inputs, Upsample effectiveUpsample, Mode mode);

constexpr int maxScale = 128;
constexpr int defaultScale = 4;

/// Each coarse side is the fine side over the scale, rounded either way.
bool scaleFits(const Layout& fine, const Layout& coarse, int scale);

/// The fitting scale that leaves the least over, the smaller on a tie.
std::optional<int> findScale(const Layout& fine, const Layout& coarse);

/// The scale asked for, or else the one found. Throws an InputError that names both sizes if it does not fit.
int checkedScale(const Layout& fine, const Layout& coarse, std::optional<int> asked);

/// Coarse samples per axis that make one enlarged sample.
constexpr int tapCount(Upsample upsample) {
    return upsample == Upsample::Nearest ? 1 : upsample == Upsample::Bilinear ? 2 : 4;
}

/// Fraction bits of a cubic weight: the most whose sums over both axes fit 32 bits for u8, and plenty in 64 for u16.
constexpr int cubicBits(SampleType type) {
    return type == SampleType::U8 ? 11 : 20;
}

/// The weights at f / 2s between two coarse samples. Integer ones add up to 2s (bilinear) or 2^cubicBits exactly.
kernel::Phase phaseAt(int f, int scale, Upsample upsample, SampleType type);

/// Written as steps away from one tap, so that equal taps give exactly their value back.
template <int Taps>
float blendFloats(const std::array<float, Taps>& taps, const float* share) {
    constexpr std::size_t anchor = (Taps - 1) / 2;
    float steps = 0;
    for (std::size_t tap = 0; tap < Taps; ++tap) {
        if (tap != anchor) {
            steps += share[tap] * (taps[tap] - taps[anchor]);
        }
    }
    return taps[anchor] + steps;
}

/// A difference's enlargement as tables, for the engines that cannot afford to derive weights pixel by pixel.
struct Taps {
    explicit Taps(const Difference& difference);

    /// The coarse row or column of the first tap of a fine one, before clamping to the edge.
    int first(int fine) const { return (fine + enlargement.lead) / enlargement.scale - 2; }
    const kernel::Phase& phase(int fine) const {
        return phases[static_cast<std::size_t>((fine + enlargement.lead) % enlargement.scale)];
    }

    /// Divides by 4s², for numbers of `bits` bits: 16 or 32.
    kernel::Divisor bilinearDivisor(int bits) const;

    int count;
    kernel::Enlargement enlargement;
    std::vector<kernel::Phase> phases;
};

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
