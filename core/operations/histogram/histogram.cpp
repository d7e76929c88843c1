#include "core/operations/histogram/histogram.h"

#include "core/operations/histogram/counting.h"
#include "core/operations/operation.h"

#include <QHash>

#include <bit>
#include <cmath>
#include <numeric>

namespace pixelscope {
namespace {

constexpr int defaultFloatBins = 256;

/// The bin that holds the sample at index `rank` in sorted order, which then counts from that bin's first.
std::size_t binAtRank(const Counts& counts, std::uint64_t& rank) {
    std::size_t bin = 0;
    for (; bin + 1 < counts.size() && rank >= counts[bin]; ++bin) {
        rank -= counts[bin];
    }
    return bin;
}

/// Count, levels used, and the median and mode as bin numbers.
Statistics rankStatistics(const Counts& counts) {
    Statistics statistics;
    statistics.count = std::reduce(counts.begin(), counts.end());
    statistics.levelsUsed = counts.size() - static_cast<std::size_t>(std::ranges::count(counts, 0U));
    statistics.mode = static_cast<double>(std::ranges::max_element(counts) - counts.begin());
    std::uint64_t middle = statistics.count / 2;
    statistics.median = static_cast<double>(binAtRank(counts, middle));
    if (statistics.count == 0) {
        statistics.min = statistics.max = statistics.mean = statistics.stddev = statistics.median = statistics.mode =
            NAN;
    }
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
    statistics.sum = std::ldexp(static_cast<double>(sum), -shift);
    statistics.mean = std::ldexp(static_cast<double>(sum) / count, -shift);
    statistics.stddev =
        n > 1 ? std::ldexp(std::sqrt((centredSquares - remainder * remainder / count) / (count - 1)), -shift) : 0;
}

Statistics levelStatistics(const Counts& levels) {
    Statistics statistics = rankStatistics(levels);
    if (statistics.count == 0) {
        return statistics;
    }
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

/// The passes of one histogram over its source.
class HistogramPasses {
public:
    HistogramPasses(Device& device, const Histogram& frame, const PixelSource& source, const HistogramOptions& options,
                    const Progress& progress)
        : device_(device), layout_(frame.layout), region_(frame.region), source_(source), options_(options),
          progress_(progress) {}

    std::vector<ChannelHistogram> ofIntegers() {
        std::vector<ChannelHistogram> channels;
        for (Counts& levels : gather(countLevels, 0, 1)) {
            Statistics statistics = levelStatistics(levels);
            statistics.nodata = pixels_ - statistics.count;
            channels.push_back({{},
                                options_.bins ? groupLevels(levels, static_cast<std::size_t>(layout_.maxValue),
                                                            static_cast<std::size_t>(*options_.bins))
                                              : Bins{std::move(levels)},
                                statistics});
        }
        return channels;
    }

    std::vector<ChannelHistogram> ofFloats() {
        const std::vector<FloatRange> ranges = gather(findRanges, 0, 0.3);
        std::vector<FloatBinning> binnings;
        std::ranges::transform(ranges, std::back_inserter(binnings), [&](const FloatRange& range) {
            return FloatBinning(range, options_.bins.value_or(defaultFloatBins), pixels_);
        });
        const std::vector<FloatCounts> counts = gather(countFloats, 0.3, 0.7, binnings);

        std::vector<ChannelHistogram> channels;
        for (std::size_t index = 0; index < counts.size(); ++index) {
            const FloatBinning& binning = binnings[index];
            const Bins bins{counts[index].counts, binning.low, (binning.high - binning.low) / binning.bins};
            Statistics statistics = rankStatistics(bins.counts);
            statistics.nonFinite = ranges[index].nonFinite;
            statistics.nodata = ranges[index].nodata;
            if (statistics.count > 0) {
                statistics.min = binning.low;
                statistics.max = binning.high;
                statistics.mode = bins.low + (statistics.mode + 0.5) * bins.binWidth;
                setMoments(statistics, counts[index].sum, counts[index].squares, binning.fixedShift);
            }
            channels.push_back({{}, bins, statistics});
        }
        findExactRanks(channels, ranges, binnings);
        return channels;
    }

private:
    void visit(double from, double to, const std::function<void(const Samples&, const Progress&)>& body) {
        pixels_ = 0;
        source_(
            region_,
            [&](const Image& band, const Region& part, const Progress& progress) {
                pixels_ += static_cast<std::uint64_t>(part.pixels());
                body({band, part, options_.luma && layout_.channels == 3, options_.nodata}, progress);
            },
            progress_.part(from, to));
    }

    template <class PerChannel, class... Parameters>
    std::vector<PerChannel> gather(std::vector<PerChannel> (*pass)(Device&, const Samples&, Parameters...), double from,
                                   double to, const auto&... arguments) {
        std::vector<PerChannel> total;
        visit(from, to, [&](const Samples& samples, const Progress& progress) {
            std::vector<PerChannel> part = pass(device_, samples, arguments..., progress);
            const std::scoped_lock lock(mutex_);
            total.empty() ? total.swap(part) : merge(total, part);
        });
        return total;
    }

    /// Whole numbers are counted level by level. Otherwise the median's bin is cut into cells, and its cell again.
    void findExactRanks(std::vector<ChannelHistogram>& channels, const std::vector<FloatRange>& ranges,
                        const std::vector<FloatBinning>& binnings) {
        std::vector<Cells> cells(channels.size());
        std::vector<std::uint64_t> ranks(channels.size());
        std::vector<Statistics*> farApart(channels.size());
        const auto narrowTo = [&](std::size_t index, int first, int last) {
            const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(std::int64_t{last} - first)));
            cells[index] = first < last ? Cells{first, last, std::max(0, bits - 16)} : Cells();
            channels[index].statistics.median = fromOrderKey(first);
        };
        for (std::size_t index = 0; index < channels.size(); ++index) {
            Statistics& statistics = channels[index].statistics;
            if (statistics.count == 0) {
                continue;
            }
            if (!ranges[index].whole) {
                ranks[index] = statistics.count / 2;
                const auto bin = static_cast<int>(binAtRank(channels[index].bins.counts, ranks[index]));
                narrowTo(index, binnings[index].firstKey(bin), binnings[index].firstKey(bin + 1) - 1);
            } else if (statistics.max - statistics.min < maxBins) {
                cells[index] = {orderKey(ranges[index].least), orderKey(ranges[index].greatest), Cells::wholeNumbers};
            } else {
                farApart[index] = &statistics;
            }
        }
        for (double from = 0.7; std::ranges::any_of(cells, &Cells::size); from = 0.9) {
            const std::vector<Counts> counts = gather(countCells, from, 0.9, cells);
            for (std::size_t index = 0; index < channels.size(); ++index) {
                const Cells counted = std::exchange(cells[index], {});
                Statistics& statistics = channels[index].statistics;
                if (counted.shift == Cells::wholeNumbers) {
                    const Statistics levels = rankStatistics(counts[index]);
                    statistics.median = statistics.min + levels.median;
                    statistics.mode = statistics.min + levels.mode;
                    statistics.levelsUsed = levels.levelsUsed;
                } else if (counted.size() > 0) {
                    const auto cell = static_cast<std::int64_t>(binAtRank(counts[index], ranks[index]));
                    const auto keyOf = [&](std::int64_t one) { return counted.first + (one << counted.shift); };
                    narrowTo(index, static_cast<int>(keyOf(cell)),
                             static_cast<int>(std::min<std::int64_t>(keyOf(cell + 1) - 1, counted.last)));
                }
            }
        }
        if (std::ranges::any_of(farApart, std::identity())) {
            rankByHashing(farApart);
        }
    }

    /// For whole numbers too far apart for a table, on the processor. Memory grows with the levels, not the samples.
    void rankByHashing(const std::vector<Statistics*>& wanted) {
        std::vector<QHash<int, std::uint64_t>> levels(wanted.size());
        visit(0.9, 1, [&](const Samples& samples, const Progress& progress) {
            const std::scoped_lock lock(mutex_);
            visitKeys(samples, progress, [&](std::size_t channel, int key) {
                if (wanted[channel] != nullptr) {
                    ++levels[channel][key];
                }
            });
        });
        for (std::size_t channel = 0; channel < wanted.size(); ++channel) {
            if (Statistics* statistics = wanted[channel]) {
                QList<int> keys = levels[channel].keys();
                std::ranges::sort(keys);
                Counts counts;
                std::ranges::transform(keys, std::back_inserter(counts), [&](int key) { return levels[channel][key]; });
                const Statistics ranked = rankStatistics(counts);
                statistics->median = fromOrderKey(keys[static_cast<qsizetype>(ranked.median)]);
                statistics->mode = fromOrderKey(keys[static_cast<qsizetype>(ranked.mode)]);
                statistics->levelsUsed = ranked.levelsUsed;
            }
        }
    }

    Device& device_;
    Layout layout_;
    Region region_;
    const PixelSource& source_;
    const HistogramOptions& options_;
    const Progress& progress_;
    std::atomic<std::uint64_t> pixels_ = 0; ///< of the last pass
    std::mutex mutex_;                      ///< for what the visits of a pass add up
};

std::vector<ChannelHistogram> countChannels(Device& device, const Histogram& frame, const PixelSource& source,
                                            const HistogramOptions& options, const Progress& progress) {
    HistogramPasses passes(device, frame, source, options, progress);
    return frame.layout.type == SampleType::F32 ? passes.ofFloats() : passes.ofIntegers();
}

/// The photosites of a mosaic that lie whole periods from `first`, as far as `region` goes.
Image photositesFrom(Point first, const Image& mosaic, const Region& region, int period) {
    Canvas canvas(
        mosaic.layout().resized(ceilDiv(region.right() - first.x, period), ceilDiv(region.bottom() - first.y, period)));
    for (int y = 0; y < canvas.layout().height; ++y) {
        const std::size_t bytes = mosaic.layout().pixelBytes();
        io::copyStrided({mosaic.row<std::byte>(first.y + y * period) + static_cast<std::size_t>(first.x) * bytes,
                         static_cast<std::size_t>(period) * bytes},
                        {canvas.row<std::byte>(y), bytes}, bytes, canvas.layout().width);
    }
    return canvas.image();
}

/// Level by level.
Histogram countMosaic(Device& device, const Picture& picture, const HistogramOptions& options,
                      const Progress& progress) {
    const Sensor& sensor = *picture.sensor;
    const Layout& layout = picture.image.layout();
    const Region region = checkedRegion(options.region, layout);
    Histogram histogram = emptyHistogram({1, 1, static_cast<int>(sensor.colours.size())}, sensor.colours != "RGB");
    histogram.layout = layout;
    histogram.region = region;
    std::vector<std::uint64_t> missing(histogram.channels.size());
    std::vector<Counts> levels(missing.size(), Counts(levelCount(layout.type)));
    const Region cell = region.intersected({region.x, region.y, sensor.period, sensor.period});
    for (int index = 0, count = cell.width * cell.height; index < count; ++index) {
        const Point first{cell.x + index % cell.width, cell.y + index / cell.width};
        const Histogram part =
            computeHistogram(device, photositesFrom(first, picture.image, region, sensor.period),
                             {.nodata = options.nodata}, progress.part(1.0 * index / count, (index + 1.0) / count));
        merge(levels[sensor.colourAt(first.x, first.y)], part.channels.front().bins.counts);
        missing[sensor.colourAt(first.x, first.y)] += part.channels.front().statistics.nodata;
    }
    for (std::size_t colour = 0; colour < levels.size(); ++colour) {
        ChannelHistogram& channel = histogram.channels[colour];
        channel.statistics = levelStatistics(levels[colour]);
        channel.statistics.nodata = missing[colour];
        channel.bins = {std::move(levels[colour])};
    }
    return histogram;
}

Clipping clippingOf(const Counts& levels, double black, int white) {
    Clipping clipping{black, white};
    for (std::size_t level = 0; level < levels.size(); ++level) {
        clipping.atBlack += static_cast<double>(level) <= black ? levels[level] : 0;
        clipping.atWhite += std::cmp_greater_equal(level, white) ? levels[level] : 0;
    }
    return clipping;
}

} // namespace

QString ChannelHistogram::name() const {
    return band ? bandName(*band) : nameOf(channel);
}

Histogram emptyHistogram(const Layout& layout, bool ofBands) {
    Histogram histogram{layout, layout.bounds(), {}};
    const bool banded = ofBands || (layout.channels != 1 && layout.channels != 3);
    for (int index = 0; index < layout.channels; ++index) {
        histogram.channels.push_back({banded || layout.channels == 1 ? Channel::Grey : static_cast<Channel>(index),
                                      {},
                                      {},
                                      banded ? std::optional(index) : std::nullopt});
    }
    return histogram;
}

Histogram histogramOfPicture(Device& device, const Picture& picture, const HistogramOptions& options,
                             const Progress& progress) {
    if (!picture.sensor) {
        return computeHistogram(device, picture.image, options, progress);
    }
    const Sensor& sensor = *picture.sensor;
    HistogramOptions byLevel = options;
    byLevel.bins.reset();
    Histogram histogram = sensor.period > 0 ? countMosaic(device, picture, byLevel, progress)
                                            : computeHistogram(device, picture.image, byLevel, progress);
    for (std::size_t colour = 0; colour < histogram.channels.size(); ++colour) {
        ChannelHistogram& channel = histogram.channels[colour];
        if (colour < sensor.black.size() && channel.channel != Channel::Luma) {
            channel.clipping = clippingOf(channel.bins.counts, sensor.black[colour], sensor.white);
        }
        if (options.bins) {
            channel.bins = groupLevels(channel.bins.counts, static_cast<std::size_t>(histogram.layout.maxValue),
                                       static_cast<std::size_t>(*options.bins));
        }
    }
    return histogram;
}

Histogram computeHistogram(Device& device, const Stack& stack, const std::vector<int>& pages,
                           const HistogramOptions& options, const Progress& progress) {
    constexpr std::size_t memoryBudget = std::size_t{512} << 20;
    const auto workers = static_cast<int>(std::max<std::size_t>(1, memoryBudget / stack.layout.bytes()));
    const PixelSource planes = [&](const Region&, const PixelVisitor& visit, const Progress& pass) {
        const auto count = [&](std::size_t index, const Progress& part) -> std::function<void()> {
            const Image image = stack.read(pages[index], part.part(0, 0.5)).picture.image;
            if (image.channels() != stack.layout.channels || image.type() != stack.layout.type) {
                throw InputError(Tr::bilingual("Page %1 is %2, and cannot be counted with pages of %3.")
                                     .arg(pages[index], layoutText(image.layout()), layoutText(stack.layout)));
            }
            return [&visit, image, region = checkedRegion(options.region, image.layout()),
                    counting = pass.part(static_cast<double>(index) / static_cast<double>(pages.size()),
                                         static_cast<double>(index + 1) / static_cast<double>(pages.size()))] {
                visit(image, region, counting.part(0.5, 1));
            };
        };
        runInOrder(pages.size(), workers, count, pass);
    };
    return computeHistogram(device, stack.layout, planes, options, progress);
}

Histogram computeHistogram(Device& device, const Image& image, const HistogramOptions& options,
                           const Progress& progress) {
    const PixelSource whole = [&](const Region& region, const PixelVisitor& visit, const Progress& part) {
        visit(image, region, part);
    };
    return computeHistogram(device, image.layout(), whole, options, progress);
}

Histogram computeHistogram(Device& device, const Layout& layout, const PixelSource& source,
                           const HistogramOptions& options, const Progress& progress) {
    Histogram histogram = emptyHistogram(layout, options.ofBands);
    histogram.region = checkedRegion(options.region, layout);
    if (!histogram.channels.front().band) {
        histogram.channels = countChannels(device, histogram, source, options, progress);
        constexpr std::array colours{Channel::Red, Channel::Green, Channel::Blue, Channel::Luma};
        for (std::size_t index = 0; index < histogram.channels.size(); ++index) {
            histogram.channels[index].channel = layout.channels == 1 ? Channel::Grey : colours.at(index);
        }
        return histogram;
    }
    Histogram grey{layout, histogram.region, {}};
    grey.layout.channels = 1;
    for (ChannelHistogram& channel : histogram.channels) {
        const int band = *channel.band;
        const PixelSource ofBand = [&](const Region& region, const PixelVisitor& visit, const Progress& pass) {
            source(region, [&](const Image& all, auto&&... rest) { visit(channelOf(all, band), rest...); }, pass);
        };
        const double share = 1.0 / layout.channels;
        channel = countChannels(device, grey, ofBand, options, progress.part(band * share, (band + 1) * share)).at(0);
        channel.band = band;
    }
    return histogram;
}

} // namespace pixelscope
