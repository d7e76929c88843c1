#include "core/operations/subtract/difference.h"

#include "core/image/layout.h"
#include "core/support/message.h"

#include <bit>
#include <cmath>

#include <utility>

namespace pixelscope {

Layout outputLayout(Layout inputs, Upsample effectiveUpsample, Mode mode) {
    if (mode == Mode::Signed) {
        inputs.type = SampleType::F32;
    }
    // An offset, or the overshoot of a cubic, can exceed what the inputs call white.
    if (mode != Mode::Clamp && (mode != Mode::Abs || effectiveUpsample == Upsample::Bicubic)) {
        inputs.maxValue = fullScale(inputs.type);
    }
    return inputs;
}

bool scaleFits(const Layout& fine, const Layout& coarse, int scale) {
    const auto fits = [scale](int side, int coarseSide) { return std::abs(side - scale * coarseSide) < scale; };
    return fits(fine.width, coarse.width) && fits(fine.height, coarse.height);
}

std::optional<int> findScale(const Layout& fine, const Layout& coarse) {
    const auto leftOver = [&](int scale) {
        return std::abs(fine.width - scale * coarse.width) + std::abs(fine.height - scale * coarse.height);
    };
    std::optional<int> best;
    for (int scale = 1; scale <= maxScale; ++scale) {
        if (scaleFits(fine, coarse, scale) && (!best || leftOver(scale) < leftOver(*best))) {
            best = scale;
        }
    }
    return best;
}

int checkedScale(const Layout& fine, const Layout& coarse, std::optional<int> asked) {
    const std::optional<int> found = findScale(fine, coarse);
    if (asked ? scaleFits(fine, coarse, *asked) : found.has_value()) {
        return asked ? *asked : *found;
    }
    const auto size = [](const Layout& layout) { return sizeText(layout.width, layout.height); };
    Message message = asked ? Tr::bilingual("Scale %1 does not fit a fine image of %2 and a coarse image of %3.")
                                  .arg(*asked, size(fine), size(coarse))
                            : Tr::bilingual("No scale from 1 to 128 fits a fine image of %1 and a coarse image of %2.")
                                  .arg(size(fine), size(coarse));
    if (found) {
        message = message + " " + Tr::bilingual("Scale %1 does.").arg(*found);
    } else if (findScale(coarse, fine)) {
        message = message + " " + Tr::bilingual("The two seem swapped: the larger image comes first.");
    }
    throw InputError(message);
}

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

void DifferenceTally::considerWorst(int magnitude, Point at) {
    if (magnitude > worstMagnitude ||
        (magnitude == worstMagnitude && std::pair(at.y, at.x) < std::pair(worst.y, worst.x))) {
        worstMagnitude = magnitude;
        worst = at;
    }
}

void merge(DifferenceTally& total, const DifferenceTally& part) {
    merge(total.counts, part.counts);
    total.differingPixels += part.differingPixels;
    total.considerWorst(part.worstMagnitude, part.worst);
}

} // namespace pixelscope
