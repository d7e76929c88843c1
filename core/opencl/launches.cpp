#include "core/opencl/launches.h"

#include "core/ops/taps.h"

#include <bit>
#include <random>

namespace pixelscope::opencl {
namespace {

constexpr int lumaChannel = 3;

QString define(const char* name, std::size_t value) {
    return QLatin1String(name) + u'=' + QString::number(value);
}

std::size_t asSize(int value) {
    return static_cast<std::size_t>(value);
}

std::size_t chunkSamples(const Layout& layout) {
    return 16 / sampleBytes(layout.type);
}

/// How many aligned spans the band's columns touch, at `perPixel` values a pixel.
std::size_t columnCount(const Region& band, std::size_t perPixel, std::size_t span) {
    return ceilDiv(asSize(band.right()) * perPixel, span) - asSize(band.x) * perPixel / span;
}

Grid gridFor(std::size_t items, const Kernel& kernel, std::size_t wantedGroupSize) {
    const std::size_t groupSize = std::min(wantedGroupSize, kernel.maxGroupSize);
    return {ceilDiv(items, groupSize), groupSize};
}

/// Whether a channel's levels would crowd each other out of the cache in counters_gpu.cl, judged by a few pixels.
/// A wrong answer only costs time.
bool hasManyLevels(const Image& image, const Region& band, int channel) {
    if (image.type() != SampleType::U16) {
        return false;
    }
    constexpr int probes = 512;
    const int count = static_cast<int>(std::min<std::int64_t>(probes, band.pixels()));
    std::array<std::uint16_t, 4096> cache{};
    std::minstd_rand random;
    int crowded = 0;
    for (int probe = 0; probe < count; ++probe) {
        const auto* pixel = image.row<std::uint16_t>(band.y + static_cast<int>(random() % asSize(band.height))) +
                            (asSize(band.x) + random() % asSize(band.width)) * asSize(image.channels());
        const std::uint16_t level = channel == lumaChannel ? lumaOf(pixel) : pixel[channel];
        const std::uint16_t held = std::exchange(cache[asSize(level ^ level >> 12) % cache.size()], level);
        crowded += held != 0 && held != level ? 1 : 0;
    }
    // Levels spread over 13 bits or more give at least 15.
    return crowded > 4;
}

} // namespace

Kernel& Launches::build(const char* name, const QStringList& files, const Layout& layout, const QStringList& defines) {
    const QStringList common{define("SAMPLE_BYTES", sampleBytes(layout.type)),
                             define("CHANNELS", asSize(layout.channels)), define("INTERLEAVED", gpu_ ? 1 : 0)};
    return context_.kernel({name, QStringList{"samples.cl"} + files, common + defines});
}

std::size_t Launches::computeUnits() const {
    return asSize(std::max(1, context_.info().computeUnits));
}

Grid Launches::cpuGrid(const Region& band) const {
    // A large band gets several runs a core, so that a core that is held up leaves its share to the others.
    constexpr std::size_t pixelsPerRun = std::size_t{1} << 22;
    const std::size_t runsPerCore = ceilDiv(static_cast<std::size_t>(band.pixels()), pixelsPerRun * computeUnits());
    return {std::min(computeUnits() * runsPerCore, asSize(band.height)), 1};
}

std::vector<CountingPass> Launches::countLevels(const Image& image, const Region& band, bool luma) {
    const Layout& layout = image.layout();
    const auto many = [&](int channel) { return gpu_ && hasManyLevels(image, band, channel); };
    std::vector<CountingPass> passes;
    const auto add = [&](int channel, int tables, bool manyLevels) {
        passes.push_back(
            {gpu_ ? countOnGpu(layout, band, asSize(tables), manyLevels) : countOnCpu(layout, band, asSize(tables)),
             channel});
    };
    if (many(0) || (layout.channels == 3 && (many(1) || many(2)))) {
        // Counters for every level leave room for only one channel.
        for (int channel = 0; channel < layout.channels; ++channel) {
            add(channel, 1, many(channel));
        }
    } else {
        add(0, layout.channels, false);
    }
    if (luma) {
        add(lumaChannel, 1, many(lumaChannel));
    }
    return passes;
}

Launch Launches::countOnCpu(const Layout& layout, const Region& band, std::size_t tables) {
    const std::size_t copies = layout.type == SampleType::U8 ? 12 : 3;
    // Padded, or the same level of every table would compete for one set of the cache.
    const std::size_t tableSize = asSize(fullScale(layout.type)) + 17;
    const Grid grid = cpuGrid(band);
    return {build("countLevels", {"count_cpu.cl"}, layout,
                  {define("TABLES", tables), define("COPIES", copies), define("TABLE_SIZE", tableSize)}),
            grid, grid.items() * copies * tableSize * sizeof(cl_uint)};
}

Launch Launches::countOnGpu(const Layout& layout, const Region& band, std::size_t tables, bool manyLevels) {
    // Some drivers keep a little local memory for themselves.
    const std::size_t localWords = (context_.info().localMemory - 64) / sizeof(cl_uint);
    const bool deep = layout.type == SampleType::U16;
    const std::size_t team = deep ? 1 : std::clamp<std::size_t>(std::bit_floor(localWords / 256), 4, 32);
    const std::size_t busy = deep ? 1 : team / tables * tables;
    // The longer the code for one row, the fewer are worth unrolling.
    const std::size_t rowsInFlight = manyLevels ? 1 : deep || tables != asSize(layout.channels) ? 2 : 4;
    Kernel& kernel = build("countLevels", {"counters_gpu.cl", "count_gpu.cl"}, layout,
                           {define("TABLES", tables), define("TEAM", team), define("BUSY", busy),
                            define("ROWS_IN_FLIGHT", rowsInFlight), define("MANY_LEVELS", manyLevels ? 1 : 0),
                            define("SLOTS", std::min<std::size_t>(manyLevels ? 8192 : 4096, localWords / tables))});
    // Enough to fill the device and no more, because each group clears and publishes all its bins.
    const std::size_t columns = columnCount(band, tables, chunkSamples(layout));
    const std::size_t worthwhile = columns * ceilDiv<std::size_t>(asSize(band.height), 8);
    const std::size_t filling = computeUnits() * (manyLevels ? 1536 : 1024) / team * busy;
    return {kernel, gridFor(ceilDiv(std::max(columns, std::min(worthwhile, filling)), busy) * team, kernel, 512)};
}

Launch Launches::floatPass(const char* name, const Layout& layout, const Region& band) {
    Kernel& kernel = build(name, {"count_floats.cl"}, layout, {});
    if (!gpu_) {
        return {kernel, cpuGrid(band)};
    }
    return {kernel,
            {std::min(computeUnits() * 2, asSize(band.height)), std::min<std::size_t>(256, kernel.maxGroupSize)}};
}

Launch Launches::shrink(const Layout& layout, const Region& coarseBand) {
    Kernel& kernel = build("shrink", {"shrink.cl"}, layout, {});
    const auto samples = static_cast<std::size_t>(coarseBand.pixels() * layout.channels);
    return {kernel, gpu_ ? gridFor(samples, kernel, 256) : cpuGrid(coarseBand)};
}

Launch Launches::differenceLaunch(const char* name, const Difference& difference, const QString& variant,
                                  const Region& band, const ColumnShape& shape) {
    const Layout& layout = difference.fine.layout();
    const std::size_t taps = asSize(tapCount(difference.effectiveUpsample()));
    // Then 24 bits of 1 / 4s² divide every bilinear sum exactly.
    const bool shortReciprocal = taps == 2 && layout.type == SampleType::U8 &&
                                 (difference.scale <= 8 || std::has_single_bit(asSize(difference.scale)));
    const QStringList defines{variant,
                              define("TAPS", taps),
                              define("CUBIC_BITS", asSize(cubicBits(layout.type))),
                              define("UNIT_SCALE", difference.scale == 1 ? 1 : 0),
                              define("SHORT_RECIPROCAL", shortReciprocal ? 1 : 0),
                              define("ROWS_PER_ITEM", shape.rows)};
    if (!gpu_) {
        return {build(name, {"difference.cl", "tile_cpu.cl", name + QStringLiteral("_cpu.cl")}, layout, defines),
                cpuGrid(band)};
    }
    Kernel& kernel = build(name, {"difference.cl", "column_gpu.cl", name + QStringLiteral("_gpu.cl")}, layout, defines);
    const std::size_t columns = columnCount(band, asSize(layout.channels), shape.samples);
    return {kernel, gridFor(columns * ceilDiv(asSize(band.height), shape.rows), kernel, shape.groupSize)};
}

Launch Launches::subtract(const Difference& difference, Mode mode, const Region& band) {
    // Short columns keep the device's accesses close together; long ones share the coarse rows of a blend.
    const std::size_t rows = difference.effectiveUpsample() == Upsample::Nearest ? 4 : 32;
    return differenceLaunch("subtract", difference, "MODE_" + QString(nameOf(mode)).toUpper(), band,
                            {chunkSamples(difference.fine.layout()), rows, 128});
}

Launch Launches::tally(const Difference& difference, const Region& band) {
    const Layout& layout = difference.fine.layout();
    // Long columns, because each group clears and publishes all its bins.
    Launch launch = differenceLaunch("tally", difference, "TALLY", band, {4 * asSize(layout.channels), 128, 256});
    if (!gpu_) {
        launch.scratchBytes =
            launch.grid.items() * asSize(layout.channels * (2 * fullScale(layout.type) + 1)) * sizeof(cl_uint);
    }
    return launch;
}

} // namespace pixelscope::opencl
