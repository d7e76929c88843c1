#pragma once

#include "core/image/image.h"

#include <array>
#include <bit>
#include <cmath>
#include <limits>

namespace pixelscope {

/// (I − D) · mean(F − D) / (F − D). The images have one size and as many channels, but each its own sample type.
struct Correction {
    Image image;
    Image flat;
    std::optional<Image> dark;
    std::array<float, 3> nodata; ///< of I, F and D; NaN, which equals no sample, for none
    std::array<float, 3> means = {};
};

/// Whether F − D is a number, and neither is nodata.
inline bool isMeasured(float flat, float dark, const std::array<float, 3>& nodata) {
    return (std::abs(flat - dark) <= std::numeric_limits<float>::max()) & (flat != nodata[1]) & (dark != nodata[2]);
}

/// Denormals count as 0, because some devices take them for it.
inline bool isAlive(float flat, float dark, const std::array<float, 3>& nodata) {
    return isMeasured(flat, dark, nodata) & (flat - dark >= std::numeric_limits<float>::min());
}

/// Less the bits of a float, it gives those of about its reciprocal.
constexpr std::uint32_t reciprocalGuess = 0x7EF311C7;

/// One sample of the result, without a branch, so that a loop of it vectorises. Adds 1 to `clipped` if it is.
template <class T>
T corrected(float image, float flat, float dark, float mean, const std::array<float, 3>& nodata, int& clipped) {
    const auto select = [](bool first, float a, float b) {
        const std::uint32_t mask = -static_cast<std::uint32_t>(first);
        return std::bit_cast<float>((std::bit_cast<std::uint32_t>(a) & mask) |
                                    (std::bit_cast<std::uint32_t>(b) & ~mask));
    };
    const float response = flat - dark;
    float value = 0;
    if constexpr (std::is_integral_v<T>) {
        // OpenCL lets a device round a division its own way, but not a product: three Newton steps from a first guess.
        auto reciprocal = std::bit_cast<float>(reciprocalGuess - std::bit_cast<std::uint32_t>(response));
        for (int step = 0; step < 3; ++step) {
            reciprocal *= 2 - response * reciprocal;
        }
        constexpr float top = std::numeric_limits<T>::max();
        const float exact = (image - dark) * (mean * reciprocal) + 0.5F;
        value = select(exact > 0, select(exact < top, exact, top), 0);
        clipped +=
            static_cast<int>(((exact < 0) | (exact >= top + 1)) & (image != nodata[0]) & isAlive(flat, dark, nodata));
    } else {
        value = (image - dark) * (mean / response);
    }
    return static_cast<T>(
        select((image == nodata[0]) | std::isnan(image), image, select(isAlive(flat, dark, nodata), value, 0)));
}

/// What some rows add to the means.
struct FlatTotals {
    std::array<double, 3> sums = {}; ///< of F − D; exact for integers
    std::array<std::int64_t, 3> leftOut = {};
    std::int64_t dead = 0;
};

namespace native {

/// Both are of whole rows. `measureFlat` is for integer frames without nodata.
FlatTotals measureFlat(const Correction& correction, const Region& band);
/// Returns how many samples were clipped.
std::int64_t correct(const Correction& correction, Canvas& output, const Region& band);

} // namespace native
} // namespace pixelscope
