#include "core/operations/subtract/ssim.h"

#include "core/operations/subtract/loops.h"
#include "core/operations/subtract/passes.h"

#include <cmath>
#include <deque>

namespace pixelscope {
namespace {

using SsimMeans = std::array<double, 4>;

/// `at(step)` gives the values so far from the centre.
SsimMeans blurredMeans(const auto& at) {
    SsimMeans sums = at(0);
    for (double& sum : sums) {
        sum *= ssimWeights[0];
    }
    for (int step = ssimReach; step > 0; --step) {
        const SsimMeans before = at(-step);
        const SsimMeans after = at(step);
        for (std::size_t index = 0; index < sums.size(); ++index) {
            sums[index] += ssimWeights.data()[step] * (before[index] + after[index]);
        }
    }
    return sums;
}

void visitSsimPlainly(const SsimBand& band, const ScoreVisitor& visit) {
    const std::ptrdiff_t channels = band.layout.channels;
    const auto samples = static_cast<std::size_t>(band.centres.width * channels);
    std::deque<std::vector<SsimMeans>> rows;
    std::vector<double> scores(samples);
    for (int y = 0; y < band.centres.height + 2 * ssimReach; ++y) {
        withSampleType(band.layout.type, [&]<class T>(T) {
            const std::ptrdiff_t start = (std::ptrdiff_t{y} * band.layout.width + band.centres.x) * channels;
            const T* a = reinterpret_cast<const T*>(band.a) + start;
            const T* b = reinterpret_cast<const T*>(band.b) + start;
            for (SsimMeans& means : rows.emplace_back(samples)) {
                means = blurredMeans([&](int step) {
                    const double first = a[step * channels];
                    const double second = b[step * channels];
                    return SsimMeans{first, second, first * first + second * second, first * second};
                });
                ++a;
                ++b;
            }
        });
        if (y >= 2 * ssimReach) {
            for (std::size_t index = 0; index < samples; ++index) {
                const auto [a, b, squares, products] =
                    blurredMeans([&](int step) { return rows.begin()[ssimReach + step][index]; });
                scores[index] = ssimOfMeans(a, b, squares, products, band.peak);
            }
            visit({band.centres.x, band.centres.y + y - 2 * ssimReach}, scores);
            rows.pop_front();
        }
    }
}

Region ssimRowsAround(const Region& centres, const Image& image) {
    return {0, centres.y - ssimReach, image.width(), centres.height + 2 * ssimReach};
}

DeviceRows launchSsim(Launcher& launcher, const Difference& difference, double peak, const Region& centres) {
    // Longer columns would leave a GPU idle, and shorter ones measure too many rows twice.
    constexpr int rowsPerItem = 64;
    const Layout& layout = difference.fine.layout();
    const int samples = centres.width * layout.channels;
    const int lanes = samples < lanesOn(launcher) ? 1 : lanesOn(launcher);
    const Kernel kernel = launcher.kernel(layout, {"ssim",
                                                   {"subtract/lanes.cl", "subtract/ssim.cl"},
                                                   {define("LANES", lanes), define("ROWS_PER_ITEM", rowsPerItem)}});
    const Region rows = ssimRowsAround(centres, difference.fine);
    const DeviceRows b =
        difference.scale == 1 ? launcher.input(difference.coarse, rows) : launchEnlargement(launcher, difference, rows);
    const DeviceRows a = launcher.input(difference.fine, rows);
    const DeviceRows scores{
        launcher.scratch(static_cast<std::size_t>(centres.pixels() * layout.channels) * sizeof(float)),
        {centres.y, samples}};
    const double gain = layout.type == SampleType::F32 ? std::ldexp(1, -std::clamp(std::ilogb(peak), -120, 120)) : 1;
    const auto constant = [&](double k) { return static_cast<float>(std::min(std::pow(k * peak * gain, 2), 1e38)); };
    launcher.launch(kernel, placeGrid(kernel, ceilDiv(samples, lanes), ceilDiv(centres.height, rowsPerItem)), a, b,
                    centres, static_cast<float>(gain), constant(0.01), constant(0.03), scores);
    return scores;
}

} // namespace

Score structuralSimilarity(Device& device, const Difference& difference, double peak, const ScoreRequest& request,
                           const Progress& progress) {
    const Layout& layout = difference.fine.layout();
    const auto loopOf = [&](auto enlarge, auto visitSsim) {
        return [&, enlarge, visitSsim](const Region& centres, const ScoreVisitor& visit) {
            const Region rows = ssimRowsAround(centres, difference.fine);
            std::vector<std::byte> enlarged;
            if (difference.scale > 1) {
                enlarged.resize(layout.resized(rows.width, rows.height).bytes());
                enlarge(difference, rows, enlarged.data());
            }
            const std::byte* b = enlarged.empty() ? difference.coarse.row<std::byte>(rows.y) : enlarged.data();
            visitSsim({layout, difference.fine.row<std::byte>(rows.y), b, centres, peak}, visit);
        };
    };
    const ScorePass pass{.inputs = {difference.fine, difference.coarse},
                         .channels = layout.channels,
                         .halo = ssimReach + tapRows,
                         .scratchBytes = static_cast<std::size_t>(layout.channels) * sizeof(float),
                         .reference = loopOf(reference::enlarge, visitSsimPlainly),
                         .native = loopOf(native::enlarge, native::visitSsim),
                         .launch = [&](Launcher& launcher, const Region& centres) {
                             return launchSsim(launcher, difference, peak, centres);
                         }};
    ScoreRequest centres = request;
    const Region& region = request.region;
    centres.region = {region.x + ssimReach, region.y + ssimReach, region.width - 2 * ssimReach,
                      region.height - 2 * ssimReach};
    Score score = meanScore(device, pass, centres, progress);
    if (std::isnan(score.mean) && device.info().isOpenCl() && !centres.region.empty()) {
        // Samples far from the peak overflow floats, and not doubles.
        Device processor;
        score = meanScore(processor, pass, centres, progress.part(1, 1));
    }
    return score;
}

} // namespace pixelscope
