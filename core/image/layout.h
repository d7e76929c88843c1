#pragma once

#include <QJsonObject>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace pixelscope {

struct Point {
    int x = 0;
    int y = 0;
    bool operator==(const Point&) const = default;
};

/// A rectangle of whole pixels. `right` and `bottom` lie one past the last pixel.
struct Region {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    int right() const { return x + width; }
    int bottom() const { return y + height; }
    bool empty() const { return width <= 0 || height <= 0; }
    std::int64_t pixels() const { return std::int64_t{width} * height; }

    Region intersected(const Region& other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::max(0, std::min(right(), other.right()) - left),
                std::max(0, std::min(bottom(), other.bottom()) - top)};
    }

    /// Band `index` of this region, cut into bands of `rows`.
    Region band(int index, int rows) const {
        return {x, y + index * rows, width, std::min(rows, height - index * rows)};
    }

    bool operator==(const Region&) const = default;
};

template <class T>
constexpr T ceilDiv(T value, T divisor) {
    return (value + divisor - 1) / divisor;
}

/// In order of width: the greater of two holds the samples of both.
enum class SampleType { U8, U16, F32 };

constexpr int maxSide = 1 << 20;
constexpr int maxBands = 64;
constexpr std::int64_t maxPixels = (std::int64_t{1} << 31) - 1;

constexpr std::size_t sampleBytes(SampleType type) {
    return type == SampleType::U8 ? 1 : type == SampleType::U16 ? 2 : 4;
}

/// 255, 65535, or 1 for float.
constexpr int fullScale(SampleType type) {
    return type == SampleType::U8 ? 255 : type == SampleType::U16 ? 65535 : 1;
}

/// Of an integer type: 256 or 65,536.
constexpr std::size_t levelCount(SampleType type) {
    return static_cast<std::size_t>(fullScale(type)) + 1;
}

constexpr const char* nameOf(SampleType type) {
    return type == SampleType::U8 ? "u8" : type == SampleType::U16 ? "u16" : "f32";
}

/// Calls `body` with a value of the C++ type that holds such samples: `[&]<class T>(T) { ... }`.
template <class Body>
decltype(auto) withSampleType(SampleType type, Body&& body) {
    if (type == SampleType::U8) {
        return body(std::uint8_t{});
    }
    if (type == SampleType::U16) {
        return body(std::uint16_t{});
    }
    return body(float{});
}

template <class T>
constexpr SampleType sampleTypeOf = sizeof(T) == 1   ? SampleType::U8
                                    : sizeof(T) == 2 ? SampleType::U16
                                                     : SampleType::F32;

/// The shape of an image. Samples are interleaved, and rows run top down without padding.
struct Layout {
    int width = 0;
    int height = 0;
    int channels = 1; ///< 1 or 3, except in a Picture of bands, which no pass gets
    SampleType type = SampleType::U8;
    int maxValue = fullScale(type); ///< white; less than the full scale for a PNM maxval or packed samples

    Region bounds() const { return {0, 0, width, height}; }
    std::size_t pixelBytes() const { return static_cast<std::size_t>(channels) * sampleBytes(type); }
    std::size_t rowSamples() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(channels); }
    std::size_t rowBytes() const { return rowSamples() * sampleBytes(type); }
    std::size_t bytes() const { return rowBytes() * static_cast<std::size_t>(height); }
    Layout resized(int newWidth, int newHeight) const { return {newWidth, newHeight, channels, type, maxValue}; }

    bool operator==(const Layout&) const = default;
};

/// "640×480"
QString sizeText(int width, int height);

/// "640×480 RGB u8"
QString layoutText(const Layout& layout);

/// "X,Y,W,H"
QString regionText(const Region& region);
/// The inverse, allowing spaces and full-width digits. Empty unless the region has pixels, none at a negative place.
std::optional<Region> parseRegion(const QString& text);
QJsonObject toJson(const Region& region);

} // namespace pixelscope
