#include "core/ops/histogram.h"

#include "core/image/region_text.h"
#include "core/support/tr.h"

#include <cmath>
#include <numeric>

namespace pixelscope {
namespace {

constexpr int defaultFloatBins = 256;

/// Count, levels used, and the median and mode as bin numbers.
Statistics rankStatistics(const Counts& counts) {
    Statistics statistics;
    statistics.count = std::reduce(counts.begin(), counts.end());
    statistics.levelsUsed = counts.size() - static_cast<std::size_t>(std::ranges::count(counts, 0U));
    statistics.mode = static_cast<double>(std::ranges::max_element(counts) - counts.begin());
    std::uint64_t cumulative = 0;
    const auto median =
        std::ranges::find_if(counts, [&](auto count) { return 2 * (cumulative += count) > statistics.count; });
    statistics.median = static_cast<double>(median - counts.begin());
    return statistics;
}

/// From exact sums of samples that were multiplied by 2^shift.
void setMoments(Statistics& statistics, Int128 sum, Int128 squares, int shift) {
    const Int128 n = statistics.count;
    // Centred on the mean's whole part while still exact, so that a large mean cannot swamp a small deviation.
    const Int128 centre = sum / n;
    const auto remainder = static_cast<double>(sum - centre * n);
    const auto centredSquares = static_cast<double>(squares - 2 * centre * sum + centre * centre * n);
    const auto count = static_cast<double>(n);
    statistics.mean = std::ldexp(static_cast<double>(sum) / count, -shift);
    statistics.stddev =
        n > 1 ? std::ldexp(std::sqrt((centredSquares - remainder * remainder / count) / (count - 1)), -shift) : 0;
}

Statistics levelStatistics(const Counts& levels) {
    Statistics statistics = rankStatistics(levels);
    Int128 sum = 0;
    Int128 squares = 0;
    statistics.min = std::numeric_limits<double>::infinity();
    for (std::size_t level = 0; level < levels.size(); ++level) {
        if (levels[level] > 0) {
            statistics.min = std::min(statistics.min, static_cast<double>(level));
            statistics.max = static_cast<double>(level);
            sum += Int128{levels[level]} * level;
            squares += Int128{levels[level]} * level * level;
        }
    }
    setMoments(statistics, sum, squares, 0);
    statistics.atZero = levels.front();
    statistics.atMax = levels[static_cast<std::size_t>(statistics.max)];
    return statistics;
}

Bins groupLevels(const Counts& levels, std::size_t white, std::size_t bins) {
    Bins grouped{Counts(bins), 0, static_cast<double>(white + 1) / static_cast<double>(bins)};
    for (std::size_t level = 0; level < levels.size(); ++level) {
        grouped.counts[std::min(level, white) * bins / (white + 1)] += levels[level];
    }
    return grouped;
}

ChannelHistogram levelHistogram(Counts levels, const Layout& layout, std::optional<int> bins) {
    const auto white = static_cast<std::size_t>(layout.maxValue);
    const Statistics statistics = levelStatistics(levels);
    return {
        {}, bins ? groupLevels(levels, white, static_cast<std::size_t>(*bins)) : Bins{std::move(levels)}, statistics};
}

ChannelHistogram floatHistogram(const FloatCounts& counted, const FloatBinning& binning, std::uint64_t nonFinite) {
    const Bins bins{counted.counts, binning.low(), (binning.high() - binning.low()) / binning.bins()};
    Statistics statistics = rankStatistics(bins.counts);
    statistics.nonFinite = nonFinite;
    if (statistics.count == 0) {
        statistics.min = statistics.max = statistics.mean = statistics.stddev = statistics.median = statistics.mode =
            NAN;
    } else {
        statistics.min = binning.low();
        statistics.max = binning.high();
        statistics.median = bins.low + (statistics.median + 0.5) * bins.binWidth;
        statistics.mode = bins.low + (statistics.mode + 0.5) * bins.binWidth;
        setMoments(statistics, counted.sum, counted.squares, binning.fixedShift());
    }
    return {{}, bins, statistics};
}

} // namespace

Region checkedRegion(const std::optional<Region>& region, const Layout& layout) {
    if (region && (region->empty() || region->x < 0 || region->y < 0 || region->width > layout.width - region->x ||
                   region->height > layout.height - region->y)) {
        throw InputError(Tr::bilingual("The region %1 does not lie inside the image of %2×%3 pixels.")
                             .arg(regionText(*region), layout.width, layout.height));
    }
    return region.value_or(layout.bounds());
}

Histogram computeHistogram(Backend& backend, const Image& image, const HistogramOptions& options, const Run& run) {
    return computeHistogram(
        backend, image.layout(), [&](const Region& region, const auto& visit) { visit(image, region); }, options, run);
}

Histogram computeHistogram(Backend& backend, const Layout& layout, const PixelSource& source,
                           const HistogramOptions& options, const Run& run) {
    Histogram histogram{layout, checkedRegion(options.region, layout), {}};
    const bool luma = options.luma && layout.channels == 3;
    const auto gather = [&](auto count) {
        std::invoke_result_t<decltype(count), Image, Region> total;
        source(histogram.region, [&](const Image& band, const Region& part) {
            if (total.empty()) {
                total = count(band, part);
            } else {
                merge(total, count(band, part));
            }
        });
        return total;
    };

    if (layout.type == SampleType::F32) {
        const auto ranges =
            gather([&](const auto& band, const auto& part) { return backend.findRanges(band, part, luma, run); });
        std::vector<FloatBinning> binnings;
        binnings.reserve(ranges.size());
        for (const FloatRange& range : ranges) {
            binnings.emplace_back(range, options.bins.value_or(defaultFloatBins));
        }
        const auto counts =
            gather([&](const auto& band, const auto& part) { return backend.countFloats(band, part, binnings, run); });
        for (std::size_t index = 0; index < counts.size(); ++index) {
            histogram.channels.push_back(floatHistogram(counts[index], binnings[index], ranges[index].nonFinite));
        }
    } else {
        for (Counts& levels :
             gather([&](const auto& band, const auto& part) { return backend.countLevels(band, part, luma, run); })) {
            histogram.channels.push_back(levelHistogram(std::move(levels), layout, options.bins));
        }
    }

    constexpr std::array colours{Channel::Red, Channel::Green, Channel::Blue, Channel::Luma};
    for (std::size_t index = 0; index < histogram.channels.size(); ++index) {
        histogram.channels[index].channel = layout.channels == 1 ? Channel::Grey : colours.at(index);
    }
    return histogram;
}

} // namespace pixelscope
