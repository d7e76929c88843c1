#include "core/operations/histogram/counting.h"

#include <bit>
#include <cmath>
#include <random>

namespace pixelscope {
namespace {

constexpr int lumaChannel = 3;

/// Calls `body(pixel)` with the first sample of each.
template <class Body>
void forEachIntegerPixel(const Image& image, const Region& band, Body body) {
    withSampleType(image.type(), [&]<class T>(T) {
        if constexpr (std::is_integral_v<T>) {
            const int channels = image.channels();
            for (int y = band.y; y < band.bottom(); ++y) {
                const T* pixel = image.row<T>(y) + std::ptrdiff_t{band.x} * channels;
                for (int x = 0; x < band.width; ++x, pixel += channels) {
                    body(pixel);
                }
            }
        }
    });
}

/// Whether a channel's levels would crowd each other out of the cache in counters_gpu.cl, judged by a few pixels.
/// A wrong answer only costs time, and yes costs less.
bool hasManyLevels(const Image& image, const Region& band, int channel) {
    if (image.type() != SampleType::U16 || !image.isOnHost()) {
        return image.type() == SampleType::U16;
    }
    constexpr int probes = 512;
    const int count = static_cast<int>(std::min<std::int64_t>(probes, band.pixels()));
    std::array<std::uint16_t, 4096> cache{};
    std::minstd_rand random;
    const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
    int crowded = 0;
    for (int probe = 0; probe < count; ++probe) {
        const auto* row = image.row<std::uint16_t>(band.y + below(band.height));
        const auto* pixel = row + std::ptrdiff_t{band.x + below(band.width)} * image.channels();
        const std::uint16_t level = channel == lumaChannel ? lumaOf(pixel) : pixel[channel];
        const std::uint16_t held = std::exchange(cache.at((level ^ level >> 12U) % cache.size()), level);
        crowded += held != 0 && held != level ? 1 : 0;
    }
    // Levels spread over 13 bits or more give at least 15.
    return crowded > 4;
}

struct CountingLaunch {
    Kernel kernel;
    Grid grid;
    std::size_t scratchBytes = 0;
};

/// `tables` is how many channels the launch counts.
CountingLaunch countOnCpu(Launcher& launcher, const Layout& layout, const Region& band, std::size_t tables) {
    const std::size_t copies = layout.type == SampleType::U8 ? 12 : 3;
    // Padded, or the same level of every table would compete for one set of the cache.
    const std::size_t tableSize = levelCount(layout.type) + 16;
    const Grid grid = launcher.cpuGrid(band);
    return {launcher.kernel(layout,
                            {"countLevels",
                             {"histogram/count_cpu.cl"},
                             {define("TABLES", tables), define("COPIES", copies), define("TABLE_SIZE", tableSize)}}),
            grid, grid.items() * copies * tableSize * sizeof(unsigned)};
}

CountingLaunch countOnGpu(Launcher& launcher, const Layout& layout, const Region& band, std::size_t tables,
                          bool manyLevels) {
    // Some drivers keep a little local memory for themselves.
    const std::size_t localWords = (launcher.device().localMemory - 64) / sizeof(unsigned);
    const bool deep = layout.type == SampleType::U16;
    const std::size_t team = deep ? 1 : std::clamp<std::size_t>(std::bit_floor(localWords / 256), 4, 32);
    const std::size_t busy = deep ? 1 : team / tables * tables;
    // The longer the code for one row, the fewer are worth unrolling.
    const int rowsInFlight = manyLevels ? 1 : deep || std::cmp_not_equal(tables, layout.channels) ? 2 : 4;
    const Kernel kernel = launcher.kernel(
        layout, {"countLevels",
                 {"histogram/counters_gpu.cl", "histogram/count_gpu.cl"},
                 {define("TABLES", tables), define("TEAM", team), define("BUSY", busy),
                  define("ROWS_IN_FLIGHT", rowsInFlight), define("MANY_LEVELS", manyLevels),
                  define("SLOTS", std::min<std::size_t>(manyLevels ? 8192 : 4096, localWords / tables))}});

    // Enough to fill the device and no more, because each group clears and publishes all its bins.
    const std::size_t columns = spansTouched(band, tables, chunkSamples(layout.type));
    const std::size_t worthwhile = columns * static_cast<std::size_t>(ceilDiv(band.height, 8));
    const std::size_t filling = launcher.computeUnits() * (manyLevels ? 1536 : 1024) / team * busy;
    return {kernel, gridFor(ceilDiv(std::max(columns, std::min(worthwhile, filling)), busy) * team, kernel, 512)};
}

std::span<const unsigned> launchCounting(Launcher& launcher, const Samples& samples, const Region& band) {
    const Layout& layout = samples.image.layout();
    const DeviceRows rows = launcher.input(samples.image, band);
    const std::size_t bins = samples.channels() * levelCount(layout.type);
    const Buffer counts = launcher.zeroedCounts(bins);
    const auto many = [&](int channel) { return launcher.onGpu() && hasManyLevels(samples.image, band, channel); };
    const auto count = [&](int firstChannel, int channels, bool manyLevels) {
        const auto tables = static_cast<std::size_t>(channels);
        const auto [kernel, grid, scratchBytes] = launcher.onGpu()
                                                      ? countOnGpu(launcher, layout, band, tables, manyLevels)
                                                      : countOnCpu(launcher, layout, band, tables);
        launcher.launch(kernel, grid, rows, band, firstChannel, counts, launcher.scratch(scratchBytes));
    };
    if (many(0) || (layout.channels == 3 && (many(1) || many(2)))) {
        // Counters for every level leave room for only one channel.
        for (int channel = 0; channel < layout.channels; ++channel) {
            count(channel, 1, many(channel));
        }
    } else {
        count(0, layout.channels, false);
    }
    if (samples.luma) {
        count(lumaChannel, 1, many(lumaChannel));
    }
    return launcher.read<unsigned>(counts, bins);
}

/// The kernels count every sample, which keeps them as fast as the memory.
void takeOutNodata(Device& device, const Samples& samples, std::vector<Counts>& counts, const Progress& progress) {
    const double nodata = *samples.nodata;
    if (nodata < 0 || nodata > fullScale(samples.image.type()) || nodata != std::trunc(nodata)) {
        return;
    }
    const auto level = static_cast<std::size_t>(nodata);
    bool occurs = false;
    for (Counts& channel : std::span(counts).first(static_cast<std::size_t>(samples.image.channels()))) {
        occurs |= std::exchange(channel[level], 0) > 0;
    }
    if (occurs && samples.luma) {
        PerWorker<Counts> incomplete;
        const auto countIncomplete = [&](const Region& band, std::size_t worker) {
            Counts& own = incomplete[worker];
            own.resize(counts.back().size());
            forEachIntegerPixel(samples.image, band, [&](const auto* pixel) {
                own[lumaOf(pixel)] += std::count(pixel, pixel + 3, level) > 0 ? 1U : 0U;
            });
        };
        device.run({.inputs = {samples.image}, .area = samples.region, .reference = countIncomplete},
                   progress.part(1, 1));
        std::ranges::transform(counts.back(), std::move(incomplete).merged(), counts.back().begin(), std::minus());
    }
}

} // namespace

std::vector<Counts> countLevels(Device& device, const Samples& samples, const Progress& progress) {
    const Image& image = samples.image;
    const std::size_t levels = levelCount(image.type());
    std::vector<Counts> counts(samples.channels());
    for (Counts& channel : counts) {
        channel.resize(levels);
    }
    std::vector<native::Tables> tables(static_cast<std::size_t>(workerCount()));

    const auto reference = [&, channels = image.channels()](const Region& band, std::size_t /*only worker*/) {
        forEachIntegerPixel(image, band, [&](const auto* pixel) {
            for (int channel = 0; channel < channels; ++channel) {
                ++counts.data()[channel][pixel[channel]];
            }
            if (samples.luma) {
                ++counts.back()[lumaOf(pixel)];
            }
        });
    };
    // Clearing and adding up the tables of 16-bit levels takes as long as counting this many pixels plainly.
    constexpr int fewPixels = 100'000;
    const auto native = [&](const Region& band, std::size_t worker) {
        if (image.type() == SampleType::U8 || samples.region.pixels() >= fewPixels) {
            native::countLevels(image, band, samples.luma, tables[worker]);
        } else if (band.y == samples.region.y) {
            reference(samples.region, worker);
        }
    };
    const auto launch = [&](Launcher& launcher, const Region& band) {
        const std::span<const unsigned> all = launchCounting(launcher, samples, band);
        for (std::size_t channel = 0; channel < counts.size(); ++channel) {
            Counts& total = counts[channel];
            std::transform(total.begin(), total.end(), &all[channel * levels], total.begin(), std::plus());
        }
    };
    device.run({.inputs = {image}, .area = samples.region, .reference = reference, .native = native, .launch = launch},
               progress);
    for (const native::Tables& own : tables) {
        native::addTables(own, image.layout(), counts);
    }
    if (samples.nodata) {
        takeOutNodata(device, samples, counts, progress);
    }
    return counts;
}

} // namespace pixelscope
