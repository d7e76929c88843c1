#include "core/operations/background/removal.h"
#include "core/operations/runs.h"

namespace pixelscope::opencl {
namespace {

/// The launches for one band.
class Stages {
public:
    Stages(Launcher& launcher, const Removal& removal, const Output& output, const Region& band, const Region& needed)
        : launcher_(launcher), removal_(removal), band_(band),
          image_(launcher.input(removal.image, needed.intersected(removal.image.bounds()))),
          output_(launcher.output(output, band)) {}

    const DeviceRows& image() const { return image_; }

    Buffer floatsFor(const Region& area) const {
        return launcher_.scratch(Layout{area.width, area.height, removal_.image.channels(), SampleType::F32}.bytes());
    }

    /// For every sample of the area.
    void launch(const char* name, const Region& area, const auto&... arguments) const {
        RunKernel(launcher_, removal_.image.layout(), name, {"background/parameters.h", "background/background.cl"})
            .launch(area.width * removal_.image.channels(), area.height, arguments...);
    }

    void finish(const char* name, const auto&... background) const {
        launch(name, band_, background..., image_, band_.y, removal_.finish(), output_);
    }

    void interpolateAndRemove(Buffer lines, const Interpolation& rows) const {
        const auto first = rows.blends.begin() + band_.y;
        finish("interpolateAndRemove", lines, first->first, launcher_.table(std::vector(first, first + band_.height)),
               rows.taps);
    }

private:
    Launcher& launcher_;
    const Removal& removal_;
    Region band_;
    DeviceRows image_;
    DeviceRows output_;
};

} // namespace

void removeBall(Launcher& launcher, const Removal& removal, const RollingBall& ball, const Output& output,
                const Region& band) {
    const Region lines = ball.rows.linesOf(band, ball.shrunken.width);
    const Region centres = grownBy(lines, ball.reach);
    const Region touched = ball.touchedBy(centres);
    const Stages stages(launcher, removal, output, band,
                        {0, touched.y * ball.shrink - 1, band.width, touched.height * ball.shrink + 2});
    const Buffer heights = launcher.table(ball.heights);
    const Buffer first = stages.floatsFor(touched);
    const Buffer second = stages.floatsFor({0, 0, std::max(centres.width, band.width), centres.height});
    const auto negateClearance = [&](Buffer in, const Region& inArea, Buffer out, const Region& outArea) {
        constexpr int ballRows = 8;
        stages.launch("negatedClearance", {0, 0, outArea.width, ceilDiv(outArea.height, ballRows)}, in, inArea, heights,
                      ball.reach, out, outArea);
    };
    stages.launch("smoothAndShrink", touched, stages.image(), removal.image.bounds(), removal.sign(), ball.shrink,
                  first, touched);
    negateClearance(first, touched, second, centres);
    negateClearance(second, centres, first, lines);
    if (ball.shrink > 1) {
        stages.launch("widenLines", {0, 0, band.width, lines.height}, first, lines.width,
                      launcher.table(ball.columns.blends), ball.columns.taps, second);
    }
    stages.interpolateAndRemove(ball.shrink > 1 ? second : first, ball.rows);
}

void removeGaussian(Launcher& launcher, const Removal& removal, const GaussianBlur& blur, const Output& output,
                    const Region& band) {
    const Region lines = blur.rows.linesOf(band, band.width);
    const Stages stages(launcher, removal, output, band, blur.rowsRead(lines));
    const Buffer weights = launcher.table(blur.weights);
    const Buffer down = stages.floatsFor(lines);
    const Buffer across = stages.floatsFor(lines);
    stages.launch("blurDown", lines, stages.image(), removal.image.height(), blur.rowOf(lines.y), blur.spacing, weights,
                  blur.reach(), down);
    stages.launch("blurAcross", lines, down, weights, blur.reach(), across);
    stages.interpolateAndRemove(across, blur.rows);
}

void removeOpening(Launcher& launcher, const Removal& removal, int radius, const Output& output, const Region& band) {
    const Region area = grownBy(band, 2 * radius).intersected(removal.image.bounds());
    const Stages stages(launcher, removal, output, band, area);
    const Layout layout = removal.image.layout().resized(area.width, area.height);
    std::array buffers{launcher.scratch(layout.bytes()), launcher.scratch(layout.bytes())};
    DeviceRows latest = stages.image();
    for (const bool greatest : {removal.light, !removal.light}) {
        for (const auto& [name, side] : {std::pair{"extremeAcross", area.width}, {"extremeDown", area.height}}) {
            // A launch makes the window up to 11 times as wide.
            for (int reached = 0; reached < std::min(radius, side - 1);) {
                const int stride = 2 * reached + 1;
                const int further = std::min(radius - reached, 5 * stride);
                stages.launch(name, area, latest, area.y, further, stride, -int{greatest}, buffers[0]);
                latest = {buffers[0], {area.y, static_cast<int>(layout.rowSamples())}};
                std::swap(buffers[0], buffers[1]);
                reached += further;
            }
        }
    }
    stages.finish("removeOpening", latest);
}

} // namespace pixelscope::opencl
