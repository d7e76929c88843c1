#include "core/image/image.h"

#include "core/support/parallel.h"

#include <cstring>

namespace pixelscope {
namespace {

int wideningFactor(SampleType from, SampleType to) {
    return from == SampleType::U8 && to == SampleType::U16 ? 257 : 1;
}

} // namespace

Image::Image(const Layout& layout, std::shared_ptr<PixelMemory> memory, Fetch fetch)
    : data_(new Data{layout, std::move(memory), std::move(fetch)}) {}

double Image::sample(int x, int y, int channel) const {
    const int index = x * channels() + channel;
    return withSampleType(type(), [&]<class T>(T) { return static_cast<double>(row<T>(y)[index]); });
}

void Image::fetch(const Progress& progress) const {
    std::unique_lock lock(data_->mutex);
    if (const Fetch pending = data_->fetch) {
        // Unlocked, so that each thread that waits can be cancelled on its own.
        lock.unlock();
        pending(progress);
        lock.lock();
        data_->fetch = {};
        data_->onHost = true;
    }
}

bool Image::operator==(const Image& other) const {
    return layout() == other.layout() && std::memcmp(bytes().data(), other.bytes().data(), bytes().size()) == 0;
}

Layout widened(const Layout& layout, int channels, SampleType type) {
    return {layout.width, layout.height, channels, type,
            type == SampleType::F32 ? 1 : layout.maxValue * wideningFactor(layout.type, type)};
}

Image widened(const Image& image, int channels, SampleType type) {
    if (image.channels() == channels && image.type() == type) {
        return image;
    }
    Canvas canvas(widened(image.layout(), channels, type));
    const int factor = wideningFactor(image.type(), type);
    const int repeats = channels / image.channels();
    withSampleType(image.type(), [&]<class From>(From) {
        withSampleType(type, [&]<class To>(To) {
            if constexpr (sizeof(To) >= sizeof(From)) {
                parallelFor(image.height(), [&](int y, int) {
                    To* out = canvas.row<To>(y);
                    for (const From value : std::span(image.row<From>(y), image.layout().rowSamples())) {
                        out = std::fill_n(out, repeats, static_cast<To>(value * static_cast<To>(factor)));
                    }
                });
            }
        });
    });
    return canvas.image();
}

} // namespace pixelscope
