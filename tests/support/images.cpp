#include "tests/support/images.h"

#include <algorithm>
#include <stdexcept>

namespace pixelscope::test {
namespace {

std::size_t sampleCount(const Layout& layout) {
    return layout.bytes() / sampleBytes(layout.type);
}

} // namespace

Image imageOf(const Layout& layout, const std::vector<double>& samples) {
    if (samples.size() != sampleCount(layout)) {
        throw std::logic_error("the samples do not fill the layout");
    }
    Canvas canvas(layout);
    withSampleType(layout.type, [&]<class T>(T) {
        std::ranges::transform(samples, canvas.row<T>(0), [](double value) { return static_cast<T>(value); });
    });
    return canvas.image();
}

Image flatImage(const Layout& layout, double value) {
    return imageOf(layout, std::vector(sampleCount(layout), value));
}

Image noiseImage(const Layout& layout, std::mt19937& random) {
    std::vector<double> samples(sampleCount(layout));
    std::ranges::generate(samples, [&] {
        return layout.type == SampleType::F32 ? between(random, -2'000'000, 2'000'000) / 1e6
                                              : between(random, 0, layout.maxValue);
    });
    return imageOf(layout, samples);
}

std::vector<double> samplesOf(const Image& image) {
    return withSampleType(
        image.type(), [&]<class T>(T) { return std::vector<double>(image.row<T>(0), image.row<T>(image.height())); });
}

int between(std::mt19937& random, int least, int most) {
    return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
}

} // namespace pixelscope::test
