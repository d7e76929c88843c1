#include "core/operations/histogram/counting.h"
#include "core/operations/operation.h"
#include "kernels/histogram/parameters.h"

#include <bit>
#include <numeric>

namespace pixelscope {
namespace {

/// Calls `present(channel, value)` or `missing(channel)`, with luma as channel 3.
void forEachFloat(const Samples& samples, const Region& band, const auto& present, const auto& missing) {
    const auto channels = static_cast<std::size_t>(samples.image.channels());
    const std::optional<double> nodata = samples.nodata;
    for (int y = band.y; y < band.bottom(); ++y) {
        const float* pixel = samples.image.row<float>(y) + static_cast<std::size_t>(band.x) * channels;
        for (int x = 0; x < band.width; ++x, pixel += channels) {
            bool complete = true;
            for (std::size_t channel = 0; channel < channels; ++channel) {
                const bool isMissing = isNodata(pixel[channel], nodata);
                isMissing ? missing(channel) : present(channel, pixel[channel]);
                complete &= !isMissing;
            }
            if (samples.luma) {
                complete ? present(channels, lumaOf(pixel)) : missing(channels);
            }
        }
    }
}

void forEachFiniteFloat(const Samples& samples, const Region& band, const auto& body) {
    forEachFloat(
        samples, band,
        [&](std::size_t channel, float value) {
            if (std::isfinite(value)) {
                body(channel, value);
            }
        },
        [](std::size_t) {});
}

/// One of the kernels in count_floats.cl, on a band.
class FloatLaunch {
public:
    FloatLaunch(Launcher& launcher, const char* name, const Samples& samples, const Region& band)
        : launcher_(launcher), band_(band), rows_(launcher.input(samples.image, band)),
          kernel_(launcher.kernel(samples.image.layout(),
                                  {name, {"histogram/parameters.h", "histogram/count_floats.cl"}, {}})),
          grid_(launcher.pixelGrid(kernel_, band)),
          nodata_(!samples.nodata               ? std::numeric_limits<int>::min()
                  : std::isnan(*samples.nodata) ? std::numeric_limits<int>::max()
                                                : orderKey(static_cast<float>(*samples.nodata))) {}

    std::size_t items() const { return grid_.items(); }

    void operator()(std::size_t channel, const auto&... rest) const {
        launcher_.launch(kernel_, grid_, rows_, band_, static_cast<int>(channel), nodata_, rest...);
    }

    /// Calls `launch(counts, copies)`. Work-items spread over copies of the bins, so that their atomics seldom meet.
    Counts count(std::size_t bins, const auto& launch) const {
        const std::size_t copies = std::clamp<std::size_t>((std::size_t{1} << 18) / bins, 1, items());
        const Buffer buffer = launcher_.zeroedCounts(copies * bins);
        launch(buffer, static_cast<int>(copies));
        const auto counted = launcher_.read<unsigned>(buffer, copies * bins);
        Counts counts(bins);
        for (std::size_t copy = 0; copy < copies; ++copy) {
            std::transform(counts.begin(), counts.end(), &counted[copy * bins], counts.begin(), std::plus());
        }
        return counts;
    }

private:
    Launcher& launcher_;
    Region band_;
    DeviceRows rows_;
    Kernel kernel_;
    Grid grid_;
    int nodata_;
};

/// Runs a pass whose loop adds to a result per channel, and whose launch gives one channel's.
template <class PerChannel>
std::vector<PerChannel> floatPass(Device& device, const Samples& samples, const char* kernelName, const auto& loop,
                                  const auto& launchChannel, const Progress& progress) {
    PerWorker<std::vector<PerChannel>> found;
    const auto reference = [&](const Region& band, std::size_t worker) {
        found[worker].resize(samples.channels());
        loop(band, found[worker]);
    };
    const auto launch = [&](Launcher& launcher, const Region& band) {
        const FloatLaunch floats(launcher, kernelName, samples, band);
        std::vector<PerChannel> part(samples.channels());
        for (std::size_t channel = 0; channel < part.size(); ++channel) {
            part[channel] = launchChannel(launcher, floats, channel);
        }
        merge(found[0], part);
    };
    device.run({.inputs = {samples.image}, .area = samples.region, .reference = reference, .launch = launch}, progress);
    return std::move(found).merged();
}

Int128 wideOf(std::span<const unsigned, 4> words) {
    unsigned __int128 value = 0;
    for (std::size_t word = words.size(); word-- > 0;) {
        value = value << 32 | words[word];
    }
    return static_cast<Int128>(value);
}

int fixedShiftFor(double magnitude) {
    // 2^31 squares of 46 bits fit a signed 128-bit sum, with room for the arithmetic of the variance.
    constexpr int fixedBits = 46;
    int exponent = 0;
    std::frexp(magnitude, &exponent);
    return fixedBits - exponent;
}

} // namespace

int orderKey(float value) {
    const int magnitude = std::bit_cast<int>(std::abs(value));
    return std::signbit(value) ? -magnitude : magnitude;
}

float fromOrderKey(int key) {
    return key < 0 ? -std::bit_cast<float>(-key) : std::bit_cast<float>(key);
}

void merge(FloatRange& total, const FloatRange& part) {
    total = {std::min(total.least, part.least), std::max(total.greatest, part.greatest),
             total.nonFinite + part.nonFinite, total.nodata + part.nodata, total.whole && part.whole};
}

std::vector<FloatRange> findRanges(Device& device, const Samples& samples, const Progress& progress) {
    const auto loop = [&](const Region& band, std::vector<FloatRange>& ranges) {
        const auto present = [&](std::size_t channel, float value) {
            FloatRange& range = ranges[channel];
            if (std::isfinite(value)) {
                range.least = std::min(range.least, value);
                range.greatest = std::max(range.greatest, value);
                range.whole = range.whole && value == std::trunc(value);
            } else {
                ++range.nonFinite;
            }
        };
        forEachFloat(samples, band, present, [&](std::size_t channel) { ++ranges[channel].nodata; });
    };
    const auto launch = [](Launcher& launcher, const FloatLaunch& floats, std::size_t channel) {
        const Buffer records = launcher.scratch(floats.items() * sizeof(kernel::KeyRange));
        floats(channel, records);
        FloatRange range;
        for (const auto& own : launcher.read<kernel::KeyRange>(records, floats.items())) {
            merge(range,
                  {fromOrderKey(own.least), fromOrderKey(own.greatest), own.nonFinite, own.nodata, own.fractions == 0});
        }
        return range;
    };
    return floatPass<FloatRange>(device, samples, "findRange", loop, launch, progress);
}

// Adding zero turns -0 into 0, whichever of the two a device met first.
FloatBinning::FloatBinning(const FloatRange& range, int binCount)
    : bins(binCount), low(range.least <= range.greatest ? range.least + 0.0 : 0.0),
      high(range.least <= range.greatest ? range.greatest + 0.0 : 0.0),
      fixedShift(fixedShiftFor(std::max(std::abs(low), std::abs(high)))) {}

int FloatBinning::firstKey(int bin) const {
    int first = orderKey(static_cast<float>(low));
    for (int last = orderKey(static_cast<float>(high)) + 1; first < last;) {
        const int middle = std::midpoint(first, last);
        if (binOf(fromOrderKey(middle)) < bin) {
            first = middle + 1;
        } else {
            last = middle;
        }
    }
    return first;
}

void merge(FloatCounts& total, const FloatCounts& part) {
    merge(total.counts, part.counts);
    total.sum += part.sum;
    total.squares += part.squares;
}

std::vector<FloatCounts> countFloats(Device& device, const Samples& samples, const std::vector<FloatBinning>& binnings,
                                     const Progress& progress) {
    const auto loop = [&](const Region& band, std::vector<FloatCounts>& results) {
        std::vector<double> fixedScales;
        for (std::size_t channel = 0; channel < results.size(); ++channel) {
            results[channel].counts.resize(static_cast<std::size_t>(binnings[channel].bins));
            fixedScales.push_back(std::ldexp(1.0, binnings[channel].fixedShift));
        }
        forEachFiniteFloat(samples, band, [&](std::size_t channel, float value) {
            const auto fixed = static_cast<std::int64_t>(value * fixedScales[channel]);
            ++results[channel].counts.data()[binnings[channel].binOf(value)];
            results[channel].sum += fixed;
            results[channel].squares += Int128{fixed} * fixed;
        });
    };
    const auto launch = [&](Launcher& launcher, const FloatLaunch& floats, std::size_t channel) {
        const FloatBinning& binning = binnings[channel];
        std::vector<int> firstKeys(static_cast<std::size_t>(binning.bins));
        std::ranges::generate(firstKeys, [&, bin = 0]() mutable { return binning.firstKey(bin++); });
        const Buffer moments = launcher.scratch(floats.items() * sizeof(kernel::Moments));
        FloatCounts result{floats.count(firstKeys.size(), [&](Buffer counts, int copies) {
            floats(channel, launcher.table(firstKeys), binning.bins, binning.fixedShift, counts, copies, moments);
        })};
        for (const auto& own : launcher.read<kernel::Moments>(moments, floats.items())) {
            result.sum += wideOf(own.sum);
            result.squares += wideOf(own.squares);
        }
        return result;
    };
    return floatPass<FloatCounts>(device, samples, "countFloats", loop, launch, progress);
}

std::size_t Cells::cellOf(int key) const {
    return shift == wholeNumbers ? static_cast<std::size_t>(fromOrderKey(key) - fromOrderKey(first))
                                 : static_cast<std::size_t>(std::int64_t{key} - first) >> shift;
}

std::vector<Counts> countCells(Device& device, const Samples& samples, const std::vector<Cells>& cells,
                               const Progress& progress) {
    const auto loop = [&](const Region& band, std::vector<Counts>& counts) {
        for (std::size_t channel = 0; channel < counts.size(); ++channel) {
            counts[channel].resize(cells[channel].size());
        }
        forEachFiniteFloat(samples, band, [&](std::size_t channel, float value) {
            const Cells& own = cells[channel];
            if (const int key = orderKey(value); key >= own.first && key <= own.last) {
                ++counts[channel][own.cellOf(key)];
            }
        });
    };
    const auto launch = [&](Launcher&, const FloatLaunch& floats, std::size_t channel) {
        const Cells& own = cells[channel];
        return own.size() == 0 ? Counts() : floats.count(own.size(), [&](Buffer counts, int copies) {
            floats(channel, kernel::Cells{own.first, own.last, own.shift}, static_cast<int>(own.size()), counts,
                   copies);
        });
    };
    return floatPass<Counts>(device, samples, "countCells", loop, launch, progress);
}

void listKeys(const Samples& samples, std::vector<std::vector<int>>& keys) {
    forEachFiniteFloat(samples, samples.region,
                       [&](std::size_t channel, float value) { keys[channel].push_back(orderKey(value)); });
}

} // namespace pixelscope
