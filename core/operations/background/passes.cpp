// Each method is one pass, so that nothing but its result is ever as large as the image.
#include "core/operations/background/removal.h"
#include "core/support/parallel.h"

#include <cmath>
#include <numeric>

namespace pixelscope {
namespace {

Interpolation unchangedLines(int count, float weight) {
    Interpolation same;
    for (int place = 0; place < count; ++place) {
        same.blends.push_back({place, {weight}});
    }
    return same;
}

/// Linear between the centres of the blocks, and extrapolated beyond the outer ones.
Interpolation betweenBlocks(int count, int block, float sign) {
    const int blocks = ceilDiv(count, block);
    Interpolation linear{block == 1 || blocks == 1 ? 1 : 2, {}};
    for (int place = 0; place < count; ++place) {
        const int first = std::clamp((place - block / 2) / block, 0, blocks - linear.taps);
        const float share = linear.taps == 1 ? 0
                                             : static_cast<float>(2 * (place - first * block) + 1 - block) /
                                                   static_cast<float>(2 * block);
        linear.blends.push_back({first, {sign * (1 - share), sign * share}});
    }
    return linear;
}

/// The polynomial through the six nearest lines.
Interpolation betweenLines(int count, int spacing) {
    Interpolation quintic{6, {}};
    for (int place = 0; place < count; ++place) {
        kernel::Blend blend = place < spacing ? kernel::Blend{} : quintic[place - spacing];
        blend.first = place / spacing - 2;
        for (int tap = 0; place < spacing && tap < quintic.taps; ++tap) {
            double weight = 1;
            for (int other = 0; other < quintic.taps; ++other) {
                weight *= other == tap ? 1 : (2 + static_cast<double>(place) / spacing - other) / (tap - other);
            }
            blend.weights[tap] = static_cast<float>(weight);
        }
        quintic.blends.push_back(blend);
    }
    return quintic;
}

/// Stages hand on a float for each sample of every `spacing`th row. Claiming four keeps a band within the caches.
std::size_t floatPixelBytes(const Removal& removal, int spacing) {
    return 4 * sizeof(float) * static_cast<std::size_t>(removal.image.channels()) / static_cast<std::size_t>(spacing);
}

Image runRemoval(Device& device, const Removal& removal, const auto& filter, std::size_t pixelBytes, int halo,
                 auto reference, auto native, auto launch, const Progress& progress) {
    Output output = device.output(removal.image.layout());
    std::vector<native::Workspace> workspaces(static_cast<std::size_t>(workerCount()));
    device.run(
        {.inputs = {removal.image},
         .area = removal.image.bounds(),
         .pixelBytes = pixelBytes,
         .halo = halo,
         .reference = [&](const Region& band, std::size_t) { reference(removal, filter, output.canvas, band); },
         .native = [&](const Region& band,
                       std::size_t worker) { native(removal, filter, output.canvas, band, workspaces[worker]); },
         .launch = [&](Launcher& launcher, const Region& band) { launch(launcher, removal, filter, output, band); }},
        progress);
    return output.image;
}

} // namespace

kernel::Finish Removal::finish() const {
    const auto white = static_cast<float>(image.layout().maxValue);
    const float offset = image.type() == SampleType::F32 ? 0 : light && !keepsBackground ? white + 0.5F : 0.5F;
    return {int{keepsBackground}, offset, white};
}

RollingBall::RollingBall(double radius, const Layout& image, float sign)
    : shrink(radius <= 10    ? 1
             : radius <= 30  ? 2
             : radius <= 100 ? 4
                             : 8) {
    const int trimmedPercent = shrink <= 2 ? 24 : shrink == 4 ? 32 : 40;
    const double small = std::max(1.0, radius / shrink);
    const int trimmed = static_cast<int>(trimmedPercent * small) / 100;
    reach = static_cast<int>(std::lround(small - trimmed));
    for (int y = 0; y <= reach; ++y) {
        for (int x = 0; x <= reach; ++x) {
            heights.push_back(static_cast<float>(std::sqrt(std::max(0.0, small * small - x * x - y * y))));
        }
    }

    shrunken = {0, 0, ceilDiv(image.width, shrink), ceilDiv(image.height, shrink)};
    columns = betweenBlocks(image.width, shrink, 1);
    rows = betweenBlocks(image.height, shrink, sign);
}

GaussianBlur::GaussianBlur(double sigma, int height)
    : spacing(std::max(1, static_cast<int>(sigma / 4))),
      rows(spacing == 1 ? unchangedLines(height, 1) : betweenLines(height, spacing)) {
    std::vector<double> bell{0.5};
    for (int distance = 1; distance <= std::lround(4 * sigma); ++distance) {
        bell.push_back(std::exp(-0.5 * distance * distance / (sigma * sigma)));
    }
    const double total = 2 * std::accumulate(bell.begin(), bell.end(), 0.0);
    for (const double value : bell) {
        weights.push_back(static_cast<float>(value / total));
    }
}

Image removeBall(Device& device, const Removal& removal, double radius, const Progress& progress) {
    const RollingBall ball(radius, removal.image.layout(), removal.sign());
    return runRemoval(device, removal, ball, floatPixelBytes(removal, ball.shrink), (2 * ball.reach + 2) * ball.shrink,
                      reference::removeBall, native::removeBall, opencl::removeBall, progress);
}

Image removeGaussian(Device& device, const Removal& removal, double sigma, const Progress& progress) {
    const GaussianBlur blur(sigma, removal.image.height());
    return runRemoval(device, removal, blur, floatPixelBytes(removal, blur.spacing),
                      blur.reach() + blur.rowOf(blur.rows.taps / 2), reference::removeGaussian, native::removeGaussian,
                      opencl::removeGaussian, progress);
}

Image removeOpening(Device& device, const Removal& removal, int radius, const Progress& progress) {
    return runRemoval(device, removal, radius, 0, 2 * radius, reference::removeOpening, native::removeOpening,
                      opencl::removeOpening, progress);
}

} // namespace pixelscope
