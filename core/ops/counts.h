#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <vector>

namespace pixelscope {

using Counts = std::vector<std::uint64_t>;

/// Sums of squares over 2^31 pixels outgrow 64 bits.
using Int128 = __int128;

/// An empty total takes the part's size.
inline void merge(Counts& total, const Counts& part) {
    total.resize(std::max(total.size(), part.size()));
    std::transform(part.begin(), part.end(), total.begin(), total.begin(), std::plus());
}

/// Channel by channel.
template <class PerChannel>
void merge(std::vector<PerChannel>& total, const std::vector<PerChannel>& part) {
    total.resize(std::max(total.size(), part.size()));
    for (std::size_t channel = 0; channel < part.size(); ++channel) {
        merge(total[channel], part[channel]);
    }
}

/// Rec. 709 weights in 15 bits, applied to the stored values.
template <class T>
T lumaOf(const T* rgb) {
    if constexpr (std::is_integral_v<T>) {
        return static_cast<T>((6966U * rgb[0] + 23436U * rgb[1] + 2366U * rgb[2] + 16384U) >> 15U);
    } else {
        return 6966.F / 32768 * rgb[0] + 23436.F / 32768 * rgb[1] + 2366.F / 32768 * rgb[2];
    }
}

} // namespace pixelscope
