#pragma once

#include "core/devices/device.h"
#include "core/image/stack.h"
#include "core/operations/counts.h"

#include <optional>

namespace pixelscope {

enum class Channel { Red, Green, Blue, Grey, Luma };

constexpr const char* nameOf(Channel channel) {
    return std::array{"red", "green", "blue", "grey", "luma"}.at(static_cast<std::size_t>(channel));
}

/// As ImageJ defines them, of the finite samples that are not nodata. Without any, the doubles are NaN.
struct Statistics {
    std::uint64_t count = 0;
    double min = 0;
    double max = 0;
    double mean = 0;
    double stddev = 0;
    double median = 0;
    double mode = 0; ///< for floats that are not all whole numbers, the centre of a bin
    std::uint64_t nonFinite = 0;
    std::uint64_t nodata = 0;
    std::uint64_t levelsUsed = 0; ///< for those floats, bins
    std::uint64_t atZero = 0;     ///< integer samples at 0
    std::uint64_t atMax = 0;      ///< integer samples at `max`
    double sum = 0;               ///< exact for whole numbers; other floats count down to 2^-46 of the largest
};

/// A sensor's levels for one colour, and how many samples reach them.
struct Clipping {
    double black = 0;
    int white = 0;
    std::uint64_t atBlack = 0; ///< or below
    std::uint64_t atWhite = 0; ///< or above
};

struct ChannelHistogram {
    Channel channel = Channel::Grey;
    Bins bins;
    Statistics statistics;
    std::optional<int> band = {}; ///< from 0, in a Picture of bands, whose channels are all grey
    std::optional<Clipping> clipping = {};

    /// For scripts, and for people.
    QString name() const;
    QString title() const;
};

struct Histogram {
    Layout layout;
    Region region;
    std::vector<ChannelHistogram> channels;
};

/// With its channels named, and nothing counted.
Histogram emptyHistogram(const Layout& layout, bool ofBands);

constexpr int maxBins = 1 << 20;

struct HistogramOptions {
    std::optional<Region> region = {};
    bool luma = false;            ///< has no effect on a grey image, a mosaic or bands
    std::optional<int> bins = {}; ///< 1..maxBins; by default one per level, or 256 for floats
    std::optional<double> nodata = {};
    bool ofBands = false; ///< as in the Picture; implied by channels that can be neither grey nor colours
};

/// Throws InputError for a region that is not inside the image.
Histogram computeHistogram(Device& device, const Image& image, const HistogramOptions& options = {},
                           const Progress& progress = {});

/// With a sensor, each photosite of a mosaic counts under its own colour, and the channels have their clipping.
Histogram histogramOfPicture(Device& device, const Picture& picture, const HistogramOptions& options,
                             const Progress& progress = {});

/// Of those pages together, a few of which are in memory at a time. Floats are read up to four times.
/// Throws InputError for a page of other samples than the stack's.
Histogram computeHistogram(Device& device, const Stack& stack, const std::vector<int>& pages,
                           const HistogramOptions& options = {}, const Progress& progress = {});

/// Hands each pixel of `region` to the visitor once, as parts of images of the source's sample type. The visitor gets a
/// Progress for its own work, and several threads may call it at once.
using PixelVisitor = std::function<void(const Image&, const Region&, const Progress&)>;
using PixelSource = std::function<void(const Region& region, const PixelVisitor& visit, const Progress& progress)>;

/// Of pixels that are never in memory all at once. A float source is read up to four times.
Histogram computeHistogram(Device& device, const Layout& layout, const PixelSource& source,
                           const HistogramOptions& options, const Progress& progress = {});

} // namespace pixelscope
