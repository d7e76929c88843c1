#pragma once

#include "core/devices/backend.h"

#include <optional>

namespace pixelscope {

enum class Channel { Red, Green, Blue, Grey, Luma };

constexpr const char* nameOf(Channel channel) {
    return std::array{"red", "green", "blue", "grey", "luma"}.at(static_cast<std::size_t>(channel));
}

/// As ImageJ defines them, of the finite samples. Without any, the doubles are NaN.
struct Statistics {
    std::uint64_t count = 0;
    double min = 0;
    double max = 0;
    double mean = 0;
    double stddev = 0;
    double median = 0; ///< for floats, like the mode, the centre of a bin
    double mode = 0;
    std::uint64_t nonFinite = 0;
    std::uint64_t levelsUsed = 0; ///< for floats, bins
    std::uint64_t atZero = 0;     ///< integer samples at 0
    std::uint64_t atMax = 0;      ///< integer samples at `max`
};

/// Bin i holds the values from low + i · binWidth up to the next bin's.
struct Bins {
    Counts counts;
    double low = 0;
    double binWidth = 1;

    double edge(std::size_t bin) const { return low + static_cast<double>(bin) * binWidth; }
};

struct ChannelHistogram {
    Channel channel = Channel::Grey;
    Bins bins;
    Statistics statistics;
};

struct Histogram {
    Layout layout;
    Region region;
    std::vector<ChannelHistogram> channels;
};

constexpr int maxBins = 1 << 20;

struct HistogramOptions {
    std::optional<Region> region = {};
    bool luma = false;            ///< has no effect on a grey image
    std::optional<int> bins = {}; ///< 1..maxBins; by default one per level, or 256 for floats
};

/// The region itself, or the whole image without one. Throws InputError if it is not wholly inside the image.
Region checkedRegion(const std::optional<Region>& region, const Layout& layout);

Histogram computeHistogram(Backend& backend, const Image& image, const HistogramOptions& options = {},
                           const Run& run = {});

/// Hands each pixel of `region` to the visitor once, as parts of images of the source's sample type.
using PixelSource =
    std::function<void(const Region& region, const std::function<void(const Image&, const Region&)>& visit)>;

/// Of pixels that are never in memory all at once. A float source is read twice.
Histogram computeHistogram(Backend& backend, const Layout& layout, const PixelSource& source,
                           const HistogramOptions& options, const Run& run = {});

} // namespace pixelscope
