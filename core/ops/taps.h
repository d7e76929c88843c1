#pragma once

#include "core/ops/difference.h"
#include "kernels/parameters.h"

namespace pixelscope {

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

} // namespace pixelscope
