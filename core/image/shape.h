#pragma once

#include "core/image/layout.h"

#include <QPointF>

#include <vector>

namespace pixelscope {

/// An area or a line to measure. The corner of the image is at 0,0, so pixel x,y has its centre at x + ½, y + ½.
struct Shape {
    enum class Kind { Rectangle, Ellipse, Polygon, Line };

    Kind kind = Kind::Rectangle;
    /// The top left and bottom right corners of a rectangle or an ellipse, a polygon's corners, or a line's two ends.
    std::vector<QPointF> points;
    QString name = {};

    bool operator==(const Shape&) const = default;
};

using Shapes = std::vector<Shape>;

/// Its option: "region", "ellipse", "polygon" or "line".
constexpr const char* nameOf(Shape::Kind kind) {
    return std::array{"region", "ellipse", "polygon", "line"}.at(static_cast<std::size_t>(kind));
}

} // namespace pixelscope
