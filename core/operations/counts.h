#pragma once

#include "core/support/compiler.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#ifndef PIXELSCOPE_GNU_EXTENSIONS
#include <boost/multiprecision/cpp_int.hpp>
#endif

namespace pixelscope {

using Counts = std::vector<std::uint64_t>;

/// Sums of squares over 2^31 pixels outgrow 64 bits.
#ifdef PIXELSCOPE_GNU_EXTENSIONS
using Int128 = __int128;
#else
using Int128 = boost::multiprecision::int128_t;
#endif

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

/// What a pass finds, kept apart for each worker so that none waits for another.
template <class T>
class PerWorker {
public:
    T& operator[](std::size_t worker) { return parts_[worker]; }

    T merged() && {
        for (std::size_t worker = 1; worker < parts_.size(); ++worker) {
            merge(parts_.front(), parts_[worker]);
        }
        return std::move(parts_.front());
    }

private:
    std::vector<T> parts_ = std::vector<T>(static_cast<std::size_t>(workerCount()));
};

/// Bin i holds the values from low + i · binWidth up to the next bin's.
struct Bins {
    Counts counts;
    double low = 0;
    double binWidth = 1;

    double edge(std::size_t bin) const { return low + static_cast<double>(bin) * binWidth; }
};

/// Of `bins` even bins from `low` to `high`, the last one closed.
inline int binOf(double value, double low, double high, int bins) {
    return high > low ? static_cast<int>(std::clamp((value - low) * bins / (high - low), 0.0, bins - 1.0)) : 0;
}

} // namespace pixelscope
