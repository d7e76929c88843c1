#include "core/operations/diff/flip.h"

#include <cmath>
#include <cstring>
#include <numbers>

namespace pixelscope {
namespace plain_flip {
using Real = float;
using Whole = int;
#include "core/operations/diff/flip-inl.h"
} // namespace plain_flip

namespace {

/// From the centre outwards.
using HalfFilter = std::vector<double>;

HalfFilter halfFilter(int reach, const std::function<double(double)>& at) {
    HalfFilter half;
    for (int step = 0; step <= reach; ++step) {
        half.push_back(at(step));
    }
    return half;
}

/// Of an even filter's positive weights.
double positiveSum(const HalfFilter& half) {
    double sum = -std::max(half.front(), 0.0);
    for (const double weight : half) {
        sum += 2 * std::max(weight, 0.0);
    }
    return sum;
}

HalfFilter scaledFilter(HalfFilter half, double positive, double negative = 0) {
    for (double& weight : half) {
        weight *= weight > 0 ? positive : negative;
    }
    return half;
}

HalfFilter normalisedFilter(const HalfFilter& half) {
    return scaledFilter(half, 1 / positiveSum(half));
}

/// In the order that the arithmetic wants.
std::array<HalfFilter, FLIP_FILTERS> flipFilters(double pixelsPerDegree) {
    using std::numbers::pi;
    // The eye's sensitivity to contrast: Gaussians a·√(π/b)·exp(−π²x²/b), over degrees.
    const auto reach = static_cast<int>(std::ceil(3 * std::sqrt(0.04 / (2 * pi * pi)) * pixelsPerDegree));
    const auto sensitivity = [&](double a, double b) {
        return halfFilter(reach, [&](double x) {
            return std::sqrt(a * std::sqrt(pi / b)) * std::exp(-std::pow(pi * x / pixelsPerDegree, 2) / b);
        });
    };
    // Cz has the sum of two, which are applied apart and must come to 1 together over both axes.
    const HalfFilter wide = sensitivity(34.1, 0.04);
    const HalfFilter narrow = sensitivity(13.5, 0.025);
    const double share = 1 / std::hypot(positiveSum(wide), positiveSum(narrow));

    // The detectors: a Gaussian's first two derivatives, whose positive and negative weights each come to 1.
    const double sigma = 0.041 * pixelsPerDegree;
    const auto detector = [&](const auto& factor) {
        return halfFilter(reach, [&](double x) {
            return x > std::ceil(3 * sigma) ? 0 : factor(x / sigma) * std::exp(-std::pow(x / sigma, 2) / 2);
        });
    };
    const HalfFilter edge = detector([](double x) { return x; });
    const HalfFilter point = detector([](double x) { return x * x - 1; });
    return {normalisedFilter(sensitivity(1, 0.0047)),
            normalisedFilter(sensitivity(1, 0.0053)),
            scaledFilter(wide, share),
            scaledFilter(narrow, share),
            normalisedFilter(detector([](double) { return 1.0; })),
            scaledFilter(edge, 2 / positiveSum(edge)),
            scaledFilter(point, 1 / positiveSum(point), 1 / positiveSum(scaledFilter(point, -1, -1)))};
}

DeviceRows launchFlip(Launcher& launcher, const FlipInputs& inputs, const Region& band) {
    const int lanes = lanesOn(launcher);
    const auto kernelOf = [&](const char* name, const Layout& layout) {
        return launcher.kernel(layout, {name,
                                        {"subtract/lanes.cl", "diff/flip.h", "diff/flip.cl"},
                                        {define("LANES", lanes), "MEMORY=__global", "INLINE="}});
    };
    const Kernel convert = kernelOf("flipConvert", inputs.images[0].layout());
    // These read no samples, so one build serves every layout.
    const Kernel down = kernelOf("flipDown", {});
    const Kernel across = kernelOf("flipAcross", {});

    const int reach = inputs.reach;
    const Region around{band.x - reach, band.y - reach, band.width + 2 * reach, band.height + 2 * reach};
    // With room for a last vector that passes the band's edge.
    const int pitch = ceilDiv(around.width + lanes - 1, 32) * 32;
    const auto planes = [&](std::size_t count, int rows) {
        return launcher.scratch(count * Layout{pitch, rows, 1, SampleType::F32}.bytes());
    };
    const Buffer opponents = planes(6, around.height);
    const Buffer filtered = planes(std::size_t{2} * FLIP_FILTERS, band.height);
    const Buffer scores = planes(1, band.height);
    const Buffer weights = launcher.table(inputs.weights);
    const DeviceRows a = launcher.input(inputs.images[0], around.intersected(inputs.region));
    const DeviceRows b = launcher.input(inputs.images[1], around.intersected(inputs.region));
    launcher.launch(convert, placeGrid(convert, pitch / lanes, around.height), a, b, inputs.region, around, inputs.gain,
                    opponents, pitch);
    launcher.launch(down, placeGrid(down, pitch / lanes, band.height), opponents, pitch, band.height, weights, reach,
                    filtered);
    launcher.launch(across, placeGrid(across, ceilDiv(band.width, lanes), band.height), filtered, pitch, band, weights,
                    reach, scores);
    return {scores, {band.y, pitch}};
}

} // namespace

Score flipError(Device& device, const Image& reference, const Image& candidate, double white, double pixelsPerDegree,
                const ScoreRequest& request, const Progress& progress) {
    // At 1 the filters have shrunk to their least, and below it they would vanish.
    const auto filters = flipFilters(std::max(pixelsPerDegree, 1.0));
    const auto reach = static_cast<int>(filters.front().size()) - 1;
    FlipInputs inputs{{reference, candidate}, request.region, static_cast<float>(std::min(1 / white, 1e38)), reach, {}};
    for (std::size_t step = 0; step < filters.front().size(); ++step) {
        for (const HalfFilter& filter : filters) {
            // Tiny weights would make subnormal products, which are slow.
            inputs.weights.push_back(std::abs(filter[step]) < 1e-12 ? 0 : static_cast<float>(filter[step]));
        }
    }
    const ScorePass pass{
        .inputs = {reference, candidate},
        .halo = reach,
        .scratchBytes = sizeof(float) * 2 * FLIP_FILTERS,
        .reference = [&](const Region& band,
                         const ScoreVisitor& visit) { plain_flip::FlipTiles(inputs).visitBand(band, visit); },
        .native = [&](const Region& band, const ScoreVisitor& visit) { native::visitFlip(inputs, band, visit); },
        .launch = [&](Launcher& launcher, const Region& band) { return launchFlip(launcher, inputs, band); }};
    return meanScore(device, pass, request, progress);
}

} // namespace pixelscope
