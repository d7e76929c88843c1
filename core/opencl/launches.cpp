#include "core/opencl/launches.h"

#include "core/ops/taps.h"

#include <bit>

namespace pixelscope::opencl {
namespace {

QString define(const char* name, std::size_t value) {
    return QStringLiteral("%1=%2").arg(name).arg(value);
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
    return {std::min(computeUnits(), asSize(band.height)), 1};
}

Launch Launches::countLevels(const Layout& layout, const Region& band, bool luma) {
    const QString lumaDefine = define("LUMA", luma ? 1 : 0);
    if (!gpu_) {
        const std::size_t copies = layout.type == SampleType::U8 ? 12 : 6;
        // Padded, or the same level of every table would compete for one set of the cache.
        const std::size_t tableSize = asSize(fullScale(layout.type)) + 17;
        const Grid grid = cpuGrid(band);
        return {build("countLevels", {"count_cpu.cl"}, layout,
                      {lumaDefine, define("COPIES", copies), define("TABLE_SIZE", tableSize)}),
                grid, grid.items() * copies * tableSize * sizeof(cl_uint)};
    }
    const std::size_t tables = luma ? 1 : asSize(layout.channels);
    // Some drivers keep a little local memory for themselves.
    const std::size_t binsPerTable = (context_.info().localMemory - 64) / sizeof(cl_uint) / tables;
    Kernel& kernel = build("countLevels", {"count_gpu.cl"}, layout,
                           {lumaDefine, define("COPIES", std::min<std::size_t>(32, std::bit_floor(binsPerTable / 256))),
                            define("SLOTS", std::min<std::size_t>(4096, binsPerTable))});
    // Enough to fill the device and no more, because each group clears and publishes all its bins.
    const std::size_t columns = columnCount(band, tables, chunkSamples(layout));
    const std::size_t worthwhile = columns * ceilDiv<std::size_t>(asSize(band.height), 8);
    return {kernel, gridFor(std::max(columns, std::min(worthwhile, computeUnits() * 2048)), kernel, 512)};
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
                                  const Region& band, int span) {
    constexpr std::size_t rowsPerItem = 16;
    const Layout& layout = difference.fine.layout();
    Kernel& kernel = build(name, {"difference.cl", gpu_ ? "difference_gpu.cl" : "difference_cpu.cl"}, layout,
                           {variant, define("TAPS", asSize(tapCount(difference.effectiveUpsample()))),
                            define("CUBIC_BITS", asSize(cubicBits(layout.type))),
                            define("UNIT_SCALE", difference.scale == 1 ? 1 : 0), define("ROWS_PER_ITEM", rowsPerItem)});
    const std::size_t items =
        columnCount(band, asSize(layout.channels), asSize(span)) * ceilDiv(asSize(band.height), rowsPerItem);
    return {kernel, gpu_ ? gridFor(items, kernel, 256) : cpuGrid(band)};
}

Launch Launches::subtract(const Difference& difference, Mode mode, const Region& band) {
    return differenceLaunch("subtract", difference, "MODE_" + QString(nameOf(mode)).toUpper(), band,
                            static_cast<int>(chunkSamples(difference.fine.layout())));
}

Launch Launches::tally(const Difference& difference, const Region& band) {
    const Layout& layout = difference.fine.layout();
    Launch launch = differenceLaunch("tally", difference, "TALLY", band, 4 * layout.channels);
    if (!gpu_) {
        launch.scratchBytes =
            launch.grid.items() * asSize(layout.channels * (2 * fullScale(layout.type) + 1)) * sizeof(cl_uint);
    }
    return launch;
}

} // namespace pixelscope::opencl
