#include "core/image/image.h"

#include "core/support/parallel.h"

#include <cstring>
#include <numeric>

namespace pixelscope {
namespace {

int wideningFactor(SampleType from, SampleType to) {
    return from == SampleType::U8 && to == SampleType::U16 ? 257 : 1;
}

void copyChannels(const Image& from, int fromFirst, Canvas& to, int toFirst, int count) {
    withSampleType(from.type(), [&]<class T>(T) {
        parallelFor(from.height(), [&](int y, int) {
            const std::ptrdiff_t fromStep = from.channels();
            const std::ptrdiff_t toStep = to.layout().channels;
            for (int channel = 0; channel < count; ++channel) {
                const T* source = from.row<T>(y) + fromFirst + channel;
                T* target = to.row<T>(y) + toFirst + channel;
                for (std::ptrdiff_t x = 0, width = from.width(); x < width; ++x) {
                    target[x * toStep] = source[x * fromStep];
                }
            }
        });
    });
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

Image channelOf(const Image& image, int channel) {
    if (image.channels() == 1) {
        return image;
    }
    Layout layout = image.layout();
    layout.channels = 1;
    Canvas grey(layout);
    copyChannels(image, channel, grey, 0, 1);
    return grey.image();
}

Image joinedChannels(const std::vector<Image>& images) {
    Layout layout = images.front().layout();
    layout.channels =
        std::transform_reduce(images.begin(), images.end(), 0, std::plus(), std::mem_fn(&Image::channels));
    Canvas joined(layout);
    for (int first = 0; const Image& image : images) {
        copyChannels(image, 0, joined, first, image.channels());
        first += image.channels();
    }
    return joined.image();
}

} // namespace pixelscope
