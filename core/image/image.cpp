#include "core/image/image.h"

#include "core/image/pixel_memory.h"

#include <cstring>

namespace pixelscope {

double Image::sample(int x, int y, int channel) const {
    const int index = x * channels() + channel;
    return withSampleType(type(), [&]<class T>(T) { return static_cast<double>(row<T>(y)[index]); });
}

bool Image::operator==(const Image& other) const {
    return layout() == other.layout() && std::memcmp(bytes().data(), other.bytes().data(), bytes().size()) == 0;
}

Canvas::Canvas(const Layout& layout) : layout_(layout), samples_(allocatePixels(layout.bytes())) {}

Image Canvas::topRows(int rows) const {
    return Image(std::make_shared<const Image::Data>(Image::Data{layout_.resized(layout_.width, rows), samples_}));
}

} // namespace pixelscope
