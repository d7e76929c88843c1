#include "core/operations/missing.h"
#include "core/operations/scope/counting.h"
#include "kernels/scope/parameters.h"

#include <bit>
#include <climits>
#include <cmath>

namespace pixelscope {
namespace {

kernel::Levelling levellingOf(const ScopePass& pass) {
    if (pass.image.type() != SampleType::F32) {
        const float nodata = comparableNodata(pass.nodata, pass.image.type());
        return {static_cast<int>(pass.white), nodata >= 0 && nodata <= 65535 ? static_cast<int>(nodata) : INT_MIN, 0};
    }
    const auto keyOf = [](double value) {
        const int magnitude = std::bit_cast<int>(std::abs(static_cast<float>(value)));
        return std::isnan(value) ? INT_MAX : value < 0 ? -magnitude : magnitude;
    };
    return {keyOf(pass.white), pass.nodata ? keyOf(*pass.nodata) : INT_MIN, pass.scale()};
}

struct ScopeLaunch {
    Kernel kernel;
    kernel::Tiling tiling;
    Grid grid;
    Buffer scratch;
};

Kernel scopeKernel(Launcher& launcher, const ScopePass& pass, const char* file, const QStringList& defines) {
    return launcher.kernel(pass.image.layout(),
                           {"countScope",
                            {"scope/parameters.h", "scope/cells.cl", file},
                            defines + QStringList{define("CHROMA", pass.chroma), define("PLAIN", pass.isPlain())}});
}

ScopeLaunch scopeOnCpu(Launcher& launcher, const ScopePass& pass, const Region& band) {
    constexpr int tileColumns = 64;
    const int tileCells = (pass.chroma ? scopeLevels : tileColumns * pass.image.channels()) * scopeLevels;
    const int across = ceilDiv(pass.columns, tileColumns);
    const int strips = ceilDiv(static_cast<int>(launcher.cpuGrid(band).items()), across);
    const Grid grid{static_cast<std::size_t>(across) * static_cast<std::size_t>(strips), 1};
    return {scopeKernel(launcher, pass, "scope/count_cpu.cl",
                        {define("TILE_COLUMNS", tileColumns), define("TILE_CELLS", tileCells)}),
            {pass.columns, tileColumns, strips},
            grid,
            launcher.zeroedCounts(grid.items() * static_cast<std::size_t>(tileCells))};
}

ScopeLaunch scopeOnGpu(Launcher& launcher, const ScopePass& pass, const Region& band) {
    // Some drivers keep a little local memory for themselves.
    const auto localWords =
        static_cast<int>((std::min<std::size_t>(launcher.device().localMemory, 48 << 10) - 64) / sizeof(unsigned));
    constexpr int chromaWords = scopeLevels * scopeLevels / 2;
    const int columnWords = pass.image.channels() * (scopeLevels + 1);
    // Half of the memory for a waveform, so that twice as many groups run at once.
    const int tileColumns = pass.chroma ? 1 : std::max(1, std::min(localWords, 6200) / columnWords);
    const int slices = pass.chroma ? ceilDiv(chromaWords, localWords) : 1;
    const int words = pass.chroma ? ceilDiv(chromaWords, slices) : tileColumns * columnWords;
    const Kernel kernel =
        scopeKernel(launcher, pass, "scope/count_gpu.cl",
                    {define("SLOTS", words), define("SLICES", slices), define("ROWS_IN_FLIGHT", pass.chroma ? 8 : 4)});
    const auto groupSize = static_cast<int>(std::min<std::size_t>(kernel.maxGroupSize, pass.chroma ? 512 : 256));

    // A vectorscope's columns only share out the work.
    const int columns = pass.chroma ? ceilDiv(band.width, groupSize) : pass.columns;
    const int across = ceilDiv(columns, tileColumns) * slices;
    // Enough to fill the device and no more, because each group clears and publishes all its slots.
    const int filling = static_cast<int>(launcher.computeUnits()) * (pass.chroma ? 4 : 8) / across;
    const auto worthwhile = static_cast<int>(band.pixels() * slices / across / words);
    const int strips = std::clamp(std::min(filling, worthwhile), ceilDiv(band.height, 0xffff), band.height);
    return {kernel,
            {columns, tileColumns, strips},
            {static_cast<std::size_t>(across) * static_cast<std::size_t>(strips), static_cast<std::size_t>(groupSize)},
            launcher.scratch(0)};
}

} // namespace

void launchScope(Launcher& launcher, const ScopePass& pass, const Region& band, ScopeCounts& counts, Strays& strays) {
    constexpr std::size_t strayFigures = 4;
    const DeviceRows rows = launcher.input(pass.image, band);
    const Buffer buffer = launcher.zeroedCounts(strayFigures + pass.cells());
    const auto [kernel, tiling, grid, scratch] = (launcher.onGpu() ? scopeOnGpu : scopeOnCpu)(launcher, pass, band);
    launcher.launch(kernel, grid, rows, band, levellingOf(pass), tiling, buffer, scratch);

    const auto found = launcher.read<std::uint32_t>(buffer, strayFigures + pass.cells());
    strays += {found[0], found[1], found[2], found[3]};
    const auto cells = found.subspan(strayFigures);
    if (counts.empty()) {
        counts.assign(cells.begin(), cells.end());
    } else {
        std::ranges::transform(counts, cells, counts.begin(), std::plus());
    }
}

} // namespace pixelscope
