#pragma once

#include "core/image/shape.h"
#include "core/support/path_text.h"

#include <QJsonArray>

/// Shapes as options and as JSON. Whatever reads them throws an InputError that names the fault.
namespace pixelscope {

inline constexpr std::array allShapeKinds{Shape::Kind::Rectangle, Shape::Kind::Ellipse, Shape::Kind::Polygon,
                                          Shape::Kind::Line};

/// No coordinate lies further from 0.
constexpr double shapeReach = 2.0 * maxSide;

/// What its option takes, such as "X,Y,W,H".
QString geometryNotation(Shape::Kind kind);
/// In that notation, where a line's ends are pixels and not places.
std::vector<double> geometryOf(const Shape& shape);

/// The value of its option: "10,20,5,5", or with a name "cell=10,20,5,5".
QString shapeText(const Shape& shape);
Shape parseShape(Shape::Kind kind, const QString& text);

QJsonArray toJson(const Shapes& shapes);
Shapes shapesFrom(const QJsonValue& json);

/// A file of shapes.
QByteArray shapesText(const Shapes& shapes);
Shapes loadShapes(const Path& path);

} // namespace pixelscope
