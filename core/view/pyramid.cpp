#include "core/view/pyramid.h"

#include "core/cpu/native_backend.h"
#include "core/ops/subtraction.h"
#include "core/support/parallel.h"

namespace pixelscope {
namespace {

Image halvedToPeaks(const Image& image, float zero, const Progress& progress) {
    Canvas half(image.layout().resized(ceilDiv(image.width(), 2), ceilDiv(image.height(), 2)));
    const int channels = image.channels();
    withSampleType(image.type(), [&]<class T>(T) {
        parallelFor(half.layout().height, [&](int y, int) {
            progress.reach(static_cast<double>(y) / half.layout().height);
            const T* upper = image.row<T>(2 * y);
            const T* lower = image.row<T>(std::min(2 * y + 1, image.height() - 1));
            // Down, then across to the next pixel, in unit strides that vectorise; then every other pixel is kept.
            std::vector<T> peaks(image.layout().rowSamples());
            const auto pick = [zero](T a, T b) { return furthest(a, b, zero); };
            std::transform(upper, upper + peaks.size(), lower, peaks.begin(), pick);
            std::transform(peaks.begin(), peaks.end() - channels, peaks.begin() + channels, peaks.begin(), pick);
            T* out = half.row<T>(y);
            for (std::ptrdiff_t x = 0; x < image.width(); x += 2) {
                for (int channel = 0; channel < channels; ++channel) {
                    *out++ = peaks.data()[x * channels + channel];
                }
            }
        });
    });
    return half.image();
}

} // namespace

Pyramid buildPyramid(const Picture& picture, std::optional<float> zero, const Progress& progress) {
    constexpr int thumbnailSide = 64;
    NativeBackend native;
    Pyramid pyramid{{picture}, zero};
    // Each level is a quarter of the work of the one before.
    for (double left = 1;
         std::max(pyramid.levels.back().image.width(), pyramid.levels.back().image.height()) > thumbnailSide;
         left /= 4) {
        const Picture& last = pyramid.levels.back();
        const Progress step = progress.part(1 - left, 1 - left / 4);
        Picture half{zero ? halvedToPeaks(last.image, *zero, step) : shrinkImage(native, last.image, 2, {step})};
        if (last.alpha) {
            half.alpha = shrinkImage(native, *last.alpha, 2);
        }
        pyramid.levels.push_back(std::move(half));
    }
    return pyramid;
}

} // namespace pixelscope
