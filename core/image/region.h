#pragma once

#include <algorithm>
#include <cstdint>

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

} // namespace pixelscope
