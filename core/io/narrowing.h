#pragma once

#include "core/support/message.h"

#include <cmath>
#include <cstring>

namespace pixelscope::io {

/// The worst that has happened to some samples on their way to f32, from the least harm to the most.
enum class Narrowing { Exact, Rounded, Overflowed };

/// Converts `count` samples of type `T`, which need not be aligned. `nodata` is as stored. It may become infinite
/// without harm, and is often the end of the doubles' range, printed with six digits.
template <class T>
Narrowing narrowToFloat(const std::byte* from, float* to, std::size_t count, [[maybe_unused]] double nodata = NAN) {
    // Holds every stored value exactly.
    using Wide = std::conditional_t<std::is_integral_v<T> && sizeof(T) == 8, long double, double>;
    bool exact = true;
    bool overflowed = false;
    for (std::size_t index = 0; index < count; ++index) {
        T value{};
        std::memcpy(&value, from + index * sizeof(T), sizeof(T));
        to[index] = static_cast<float>(value);
        exact &= static_cast<Wide>(to[index]) == static_cast<Wide>(value) || std::isnan(to[index]);
        if constexpr (std::is_same_v<T, double>) {
            if (std::isinf(to[index]) && std::isfinite(value)) {
                const bool isNodata = std::abs(value / nodata - 1) < 1e-5;
                overflowed |= !isNodata;
            }
        }
    }
    return overflowed ? Narrowing::Overflowed : exact ? Narrowing::Exact : Narrowing::Rounded;
}

inline Message roundedNotice() {
    return Tr::bilingual("Precision is lost: some values are rounded to fit f32.");
}

inline Message overflowedNotice() {
    return Tr::bilingual("Some values lie beyond the range of f32, and are read as infinite.");
}

} // namespace pixelscope::io
