#include "core/operations/histogram/counting.h"
#include "kernels/histogram/parameters.h"

#include <bit>
#include <cmath>
#include <numeric>
#include <ranges>

namespace pixelscope {
namespace {

// As in count_floats.cl.
constexpr int infinityKey = 0x7F800000;
constexpr int nodataKey = std::numeric_limits<int>::min(); ///< which no float has

bool isFiniteKey(int key) {
    return key > -infinityKey && key < infinityKey;
}

/// The key of the samples that are nodata. A NaN's stands for all of them.
int keyOfNodata(const Samples& samples) {
    if (!samples.nodata) {
        return nodataKey;
    }
    return orderKey(std::isnan(*samples.nodata) ? NAN : static_cast<float>(*samples.nodata));
}

/// Calls `body(channel, keys)` for each row, with luma as channel 3. Loops over keys vectorise, where floats would not.
void forEachRowOfKeys(const Samples& samples, const Region& band, const auto& body) {
    const int nodata = keyOfNodata(samples);
    const int greatestPresent = nodata > infinityKey ? infinityKey : std::numeric_limits<int>::max();
    const auto keyAt = [=](float value) {
        const int key = orderKey(value);
        return ((key == nodata) | (std::abs(key) > greatestPresent)) != 0 ? nodataKey : key;
    };
    std::vector<int> keys(static_cast<std::size_t>(band.width));
    for (int y = band.y; y < band.bottom(); ++y) {
        const float* row = samples.image.row<float>(y) + std::ptrdiff_t{band.x} * samples.image.channels();
        for (std::size_t channel = 0; channel < samples.channels(); ++channel) {
            const auto fill = [&](auto keyOfPixel) {
                for (std::size_t x = 0; x < keys.size(); ++x) {
                    keys[x] = keyOfPixel(x);
                }
            };
            if (samples.image.channels() == 1) {
                fill([=](std::size_t x) { return keyAt(row[x]); });
            } else if (channel < 3) {
                fill([=](std::size_t x) { return keyAt(row[3 * x + channel]); });
            } else {
                fill([=](std::size_t x) {
                    const int least = std::min({keyAt(row[3 * x]), keyAt(row[3 * x + 1]), keyAt(row[3 * x + 2])});
                    return least == nodataKey ? nodataKey : orderKey(lumaOf(row + 3 * x));
                });
            }
            body(channel, std::span<const int>(keys));
        }
    }
}

/// One of the kernels in count_floats.cl, on a band.
class FloatLaunch {
public:
    FloatLaunch(Launcher& launcher, const char* name, const Samples& samples, const Region& band)
        : launcher_(launcher), band_(band), rows_(launcher.input(samples.image, band)),
          kernel_(launcher.kernel(samples.image.layout(),
                                  {name, {"histogram/parameters.h", "histogram/count_floats.cl"}, {}})),
          grid_(launcher.pixelGrid(kernel_, band)), nodata_(keyOfNodata(samples)) {}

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

/// Runs a pass whose loop adds a row of keys to its channel's result, and whose launch gives one channel's.
template <class PerChannel>
std::vector<PerChannel> floatPass(Device& device, const Samples& samples, const char* kernelName, const auto& loop,
                                  const auto& launchChannel, const Progress& progress) {
    PerWorker<std::vector<PerChannel>> found;
    const auto reference = [&](const Region& band, std::size_t worker) {
        found[worker].resize(samples.channels());
        forEachRowOfKeys(samples, band,
                         [&](std::size_t channel, auto keys) { loop(found[worker][channel], keys, channel); });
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
    Int128 value = static_cast<int>(words.back());
    for (std::size_t word = words.size() - 1; word-- > 0;) {
        value = value * (std::int64_t{1} << 32) + words[word];
    }
    return value;
}

int fixedShiftFor(double magnitude, std::uint64_t samples) {
    // 2^32 squares of 46 bits fit a signed 128-bit sum, with room for the arithmetic of the variance.
    const int fixedBits = std::min(46, (124 - static_cast<int>(std::bit_width(samples))) / 2);
    int exponent = 0;
    std::frexp(magnitude, &exponent);
    return fixedBits - exponent;
}

} // namespace

int orderKey(float value) {
    const int bits = std::bit_cast<int>(value);
    const int sign = bits >> 31;
    return ((bits & std::numeric_limits<int>::max()) ^ sign) - sign;
}

float fromOrderKey(int key) {
    return std::bit_cast<float>(std::abs(key) | (key & std::numeric_limits<int>::min()));
}

void merge(FloatRange& total, const FloatRange& part) {
    total = {std::min(total.least, part.least), std::max(total.greatest, part.greatest),
             total.nonFinite + part.nonFinite, total.nodata + part.nodata, total.whole && part.whole};
}

std::vector<FloatRange> findRanges(Device& device, const Samples& samples, const Progress& progress) {
    const auto loop = [](FloatRange& range, std::span<const int> keys, std::size_t) {
        int least = infinityKey;
        int greatest = -infinityKey;
        unsigned others = 0;
        unsigned nodata = 0;
        for (const int key : keys) {
            const int finite = -static_cast<int>(isFiniteKey(key)); // a mask
            least = std::min(least, (key & finite) | (infinityKey & ~finite));
            greatest = std::max(greatest, (key & finite) | (-infinityKey & ~finite));
            others += finite == 0 ? 1 : 0;
            nodata += key == nodataKey ? 1 : 0;
        }
        const auto isWhole = [](int key) {
            // From 2^23 on, every float is.
            return !isFiniteKey(key) || std::abs(fromOrderKey(key)) >= 0x1p23F ||
                   fromOrderKey(key) == static_cast<float>(static_cast<int>(fromOrderKey(key)));
        };
        merge(range, {fromOrderKey(least), fromOrderKey(greatest), others - nodata, nodata,
                      range.whole && std::ranges::all_of(keys, isWhole)});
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
FloatBinning::FloatBinning(const FloatRange& range, int binCount, std::uint64_t samples)
    : bins(binCount), low(range.least <= range.greatest ? range.least + 0.0 : 0.0),
      high(range.least <= range.greatest ? range.greatest + 0.0 : 0.0),
      fixedShift(fixedShiftFor(std::max(std::abs(low), std::abs(high)), samples)) {}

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
    const auto loop = [&](FloatCounts& total, std::span<const int> keys, std::size_t channel) {
        const FloatBinning binning = binnings[channel];
        const double fixedScale = std::ldexp(1.0, binning.fixedShift);
        total.counts.resize(static_cast<std::size_t>(binning.bins));
        Int128 sum = 0;
        Int128 squares = 0;
        for (const int key : keys) {
            if (isFiniteKey(key)) {
                const auto fixed = static_cast<std::int64_t>(fromOrderKey(key) * fixedScale);
                ++total.counts.data()[binning.binOf(fromOrderKey(key))];
                sum += fixed;
                squares += Int128{fixed} * fixed;
            }
        }
        merge(total, {{}, sum, squares});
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
    const auto loop = [&](Counts& counts, std::span<const int> keys, std::size_t channel) {
        const Cells own = cells[channel];
        counts.resize(own.size());
        // One comparison, which is nearly always right about the next.
        const auto offsetOf = [own](int key) { return static_cast<unsigned>(key) - static_cast<unsigned>(own.first); };
        for (const int key : counts.empty() ? std::span<const int>() : keys) {
            if (offsetOf(key) <= offsetOf(own.last)) {
                ++counts[own.cellOf(key)];
            }
        }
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

void visitKeys(const Samples& samples, const Progress& progress, const std::function<void(std::size_t, int)>& visit) {
    forEachRowOfKeys(samples, samples.region, [&](std::size_t channel, std::span<const int> keys) {
        progress.reach(0);
        for (const int key : keys | std::views::filter(isFiniteKey)) {
            visit(channel, key);
        }
    });
}

} // namespace pixelscope
