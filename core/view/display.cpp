#include "core/view/display.h"

#include <cmath>
#include <numeric>

namespace pixelscope {
namespace {

constexpr DisplayRange nothingYet{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};

/// What lies between the extreme thousandths of each channel, without the bin of `ignored`.
DisplayRange bulkOf(const Histogram& histogram, std::optional<double> ignored) {
    DisplayRange range = nothingYet;
    const double top = histogram.layout.type == SampleType::F32 ? 1 : 0;
    for (auto [channel, bins, statistics] : histogram.channels) {
        if (ignored && bins.binWidth > 0 && *ignored >= bins.low && *ignored <= bins.edge(bins.counts.size())) {
            bins.counts[std::min(static_cast<std::size_t>((*ignored - bins.low) / bins.binWidth),
                                 bins.counts.size() - 1)] = 0;
        }
        Counts cumulative(bins.counts.size());
        std::partial_sum(bins.counts.begin(), bins.counts.end(), cumulative.begin());
        if (const std::uint64_t total = cumulative.back(); total > 0) {
            const auto edgeAfter = [&](std::uint64_t samples) {
                return bins.edge(
                    static_cast<std::size_t>(std::ranges::upper_bound(cumulative, samples) - cumulative.begin()));
            };
            range = {std::min(range.low, edgeAfter(total / 1000)),
                     std::max(range.high, edgeAfter(total - 1 - total / 1000) + top * bins.binWidth)};
        }
    }
    return range;
}

DisplayRange extentOf(const Histogram& histogram) {
    DisplayRange range = nothingYet;
    for (const ChannelHistogram& channel : histogram.channels) {
        range = {std::fmin(range.low, channel.statistics.min), std::fmax(range.high, channel.statistics.max)};
    }
    return range;
}

} // namespace

DisplayRange fullRange(const Layout& layout) {
    return {0, static_cast<double>(layout.maxValue)};
}

DisplayRange autoRange(const Histogram& histogram) {
    for (const DisplayRange& range : {bulkOf(histogram, {}), extentOf(histogram)}) {
        if (range.high > range.low) {
            return range;
        }
    }
    return fullRange(histogram.layout);
}

DisplayRange autoRange(const Histogram& histogram, double zero, bool twoSided) {
    const DisplayRange bulk = bulkOf(histogram, zero);
    const double furthest = std::max(bulk.high - zero, zero - bulk.low);
    const double reach = furthest > 0 ? furthest : 1;
    return {twoSided ? zero - reach : zero, zero + reach};
}

bool needsAutoRange(const Histogram& histogram) {
    const DisplayRange extent = extentOf(histogram);
    const double white = histogram.layout.maxValue;
    return histogram.layout.type != SampleType::U8 &&
           (extent.high < white / 2 || extent.high > white || extent.low < 0);
}

Palette paletteOf(ColourMap map) {
    // Lightness rises steadily along the heat map, and falls away from the middle of the diverging one, whose blue and
    // orange stay apart for colour-blind eyes.
    using Stops = std::array<std::array<double, 3>, 5>;
    constexpr std::array<Stops, 3> allStops{
        {{{{0, 0, 0}, {63.75, 63.75, 63.75}, {127.5, 127.5, 127.5}, {191.25, 191.25, 191.25}, {255, 255, 255}}},
         {{{0, 0, 8}, {80, 20, 115}, {190, 55, 85}, {248, 145, 20}, {255, 252, 180}}},
         {{{15, 55, 130}, {90, 155, 215}, {246, 246, 246}, {238, 150, 70}, {145, 40, 10}}}}};
    const Stops& stops = allStops.at(static_cast<std::size_t>(map));
    Palette palette{};
    for (std::size_t index = 0; index < palette.size(); ++index) {
        const double position = static_cast<double>(index) * 4 / 255;
        const std::size_t stop = std::min<std::size_t>(3, static_cast<std::size_t>(position));
        palette[index] = 0xFF;
        for (std::size_t part = 0; part < 3; ++part) {
            const double value =
                std::lerp(stops[stop][part], stops[stop + 1][part], position - static_cast<double>(stop));
            palette[index] = palette[index] << 8U | static_cast<std::uint32_t>(std::lround(value));
        }
    }
    return palette;
}

} // namespace pixelscope
