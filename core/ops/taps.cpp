#include "core/ops/taps.h"

#include <bit>
#include <cmath>

namespace pixelscope {

kernel::Phase phaseAt(int f, int scale, Upsample upsample, SampleType type) {
    const double t = f / (2.0 * scale);
    if (upsample != Upsample::Bicubic) {
        return {{2 * scale - f, f}, {static_cast<float>(1 - t), static_cast<float>(t)}};
    }
    const std::array catmullRom{((-0.5 * t + 1) * t - 0.5) * t, (1.5 * t - 2.5) * t * t + 1,
                                ((-1.5 * t + 2) * t + 0.5) * t, (0.5 * t - 0.5) * t * t};
    const int one = 1 << cubicBits(type);
    kernel::Phase phase{};
    int total = 0;
    for (std::size_t tap = 0; tap < catmullRom.size(); ++tap) {
        phase.share[tap] = static_cast<float>(catmullRom[tap]);
        phase.weight[tap] = static_cast<int>(std::lround(catmullRom[tap] * one));
        total += phase.weight[tap];
    }
    // The nearer tap absorbs the rounding, so that a flat image stays flat.
    phase.weight[f < scale ? 1 : 2] += one - total;
    return phase;
}

Taps::Taps(const Difference& difference) : count(tapCount(difference.effectiveUpsample())) {
    const int scale = difference.scale;
    const int origin = count == 1 ? 0 : scale / 2 + (count / 2 - 1) * scale;
    enlargement = {scale, 2 * scale - origin, difference.coarse.width(), difference.coarse.height()};
    for (int step = 0; step < scale; ++step) {
        // At an even scale no fine pixel is centred on a coarse one.
        phases.push_back(phaseAt(2 * step + 1 - scale % 2, scale, difference.upsample, difference.fine.type()));
    }
}

kernel::Divisor Taps::bilinearDivisor(int bits) const {
    // Dropping the factor 4 frees the bits that an exact rounded-up reciprocal needs.
    const auto square = static_cast<std::uint64_t>(enlargement.scale) * static_cast<std::uint64_t>(enlargement.scale);
    const auto shift = static_cast<int>(std::bit_width(square - 1));
    return {static_cast<unsigned>(ceilDiv(std::uint64_t{1} << (bits - 2 + shift), square)), shift};
}

} // namespace pixelscope
