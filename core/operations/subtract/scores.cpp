#include "core/operations/subtract/scores.h"

#include "core/operations/counts.h"

#include <cmath>

namespace pixelscope {
namespace {

/// As in scores.cl.
constexpr double scoreUnit = 0x1p40;

struct ScoreTotal {
    Int128 sum = 0;
    std::int64_t pixels = 0;
    std::int64_t notFinite = 0;
};

void merge(ScoreTotal& total, const ScoreTotal& part) {
    total = {total.sum + part.sum, total.pixels + part.pixels, total.notFinite + part.notFinite};
}

/// `leftOut` and `map` point at the run's first pixel, or are null.
template <std::size_t Channels>
ScoreTotal totalOfRun(std::span<const double> scores, const std::uint8_t* leftOut, float* map) {
    std::int64_t sum = 0;
    ScoreTotal total;
    for (std::size_t x = 0; x < scores.size() / Channels; ++x) {
        if (leftOut != nullptr && leftOut[x] != 0) {
            continue;
        }
        const double* own = &scores[x * Channels];
        const double score = Channels == 1 ? own[0] : (own[0] + own[1] + own[2]) * (1.0 / 3);
        ++total.pixels;
        // No true score passes 1, and the test fails for NaN.
        if (std::abs(score) <= 2) {
            sum += static_cast<std::int64_t>(score * scoreUnit);
        } else {
            ++total.notFinite;
        }
        if (map != nullptr) {
            map[x] = static_cast<float>(score);
        }
    }
    total.sum = sum;
    return total;
}

ScoreTotal launchScores(Launcher& launcher, const ScorePass& pass, const ScoreRequest& request,
                        const std::optional<Output>& map, const Region& band) {
    const Kernel kernel =
        launcher.kernel({1, 1, pass.channels, SampleType::F32}, {"addScores", {"subtract/scores.cl"}, {}});
    Grid grid = launcher.pixelGrid(kernel, band);
    if (launcher.onGpu()) {
        // It only waits for memory, which takes many work-items to hide.
        grid.groups = std::min(4 * grid.groups, static_cast<std::size_t>(band.height));
    }
    const Region scored = band.intersected(request.region);
    const auto nothing = [&] { return DeviceRows{launcher.scratch(0), {}}; };
    const DeviceRows scores = scored.empty() ? nothing() : pass.launch(launcher, scored);
    const DeviceRows leftOut = request.leftOut ? launcher.input(*request.leftOut, band) : nothing();
    const DeviceRows mapRows = map ? launcher.output(*map, band) : nothing();
    const Buffer totals = launcher.scratch(3 * grid.groups * sizeof(std::int64_t));
    launcher.launch(kernel, grid, scores, scored, leftOut, mapRows, band, totals);

    ScoreTotal total;
    const auto parts = launcher.read<std::int64_t>(totals, 3 * grid.groups);
    for (std::size_t index = 0; index < parts.size(); index += 3) {
        merge(total, {parts[index], parts[index + 1], parts[index + 2]});
    }
    return total;
}

} // namespace

Score meanScore(Device& device, const ScorePass& pass, const ScoreRequest& request, const Progress& progress) {
    const Image& first = pass.inputs.front();
    std::optional<Output> map;
    if (request.wantsMap) {
        map = device.output({first.width(), first.height(), 1, SampleType::F32});
    } else if (request.region.empty()) {
        return {NAN, {}, device.info().id};
    }
    PerWorker<ScoreTotal> totals;
    const auto loopOf = [&](const auto& scoreBand) {
        return [&](const Region& band, std::size_t worker) {
            if (map) {
                std::fill(map->canvas.row<float>(band.y), map->canvas.row<float>(band.bottom()), NAN);
            }
            ScoreTotal total;
            if (const Region scored = band.intersected(request.region); !scored.empty()) {
                scoreBand(scored, [&](Point at, std::span<const double> scores) {
                    const auto* leftOut = request.leftOut ? request.leftOut->row<std::uint8_t>(at.y) + at.x : nullptr;
                    float* mapRow = map ? map->canvas.row<float>(at.y) + at.x : nullptr;
                    merge(total, (pass.channels == 1 ? totalOfRun<1> : totalOfRun<3>)(scores, leftOut, mapRow));
                });
            }
            merge(totals[worker], total);
        };
    };
    Pass whole{.inputs = pass.inputs,
               .area = map ? first.bounds() : request.region,
               .pixelBytes = std::max(pass.scratchBytes, sizeof(float)),
               .halo = pass.halo,
               .reference = loopOf(pass.reference),
               .native = loopOf(pass.native)};
    if (pass.launch) {
        whole.launch = [&](Launcher& launcher, const Region& band) {
            merge(totals[0], launchScores(launcher, pass, request, map, band));
        };
    }
    device.run(whole, progress);

    const ScoreTotal total = std::move(totals).merged();
    return {total.notFinite > 0 ? NAN : static_cast<double>(total.sum) / static_cast<double>(total.pixels) / scoreUnit,
            map ? std::optional(map->image) : std::nullopt, device.info().id};
}

int lanesOn(const Launcher& launcher) {
    return launcher.onGpu() ? 1 : 16;
}

Grid placeGrid(const Kernel& kernel, int columns, int rows) {
    const auto tiles = static_cast<std::size_t>(ceilDiv(columns, 32)) * static_cast<std::size_t>(ceilDiv(rows, 4));
    return gridFor(tiles * 128, kernel, 128);
}

} // namespace pixelscope
