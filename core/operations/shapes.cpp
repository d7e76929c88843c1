#include "core/operations/shapes.h"

#include "core/io/document.h"
#include "core/operations/parameter.h"
#include "core/support/error.h"
#include "core/support/report.h"

#include <QJsonDocument>

namespace pixelscope {
namespace {

using Kind = Shape::Kind;

constexpr QPointF toPixelCentre{0.5, 0.5};

bool hasCorners(Kind kind) {
    return kind == Kind::Rectangle || kind == Kind::Ellipse;
}

bool isWellFormed(const Shape& shape) {
    const std::vector<QPointF>& points = shape.points;
    const auto inReach = [](QPointF at) { return std::abs(at.x()) <= shapeReach && std::abs(at.y()) <= shapeReach; };
    return (shape.kind == Kind::Polygon ? points.size() >= 3 : points.size() == 2) &&
           std::ranges::all_of(points, inReach) &&
           (!hasCorners(shape.kind) || (points[0].x() <= points[1].x() && points[0].y() <= points[1].y()));
}

Shape shapeFrom(const QJsonObject& json) {
    QStringList kinds;
    std::ranges::transform(allShapeKinds, std::back_inserter(kinds), [](Kind kind) { return nameOf(kind); });
    const qsizetype kind =
        kinds.indexOf(json["kind"] == "rectangle" ? nameOf(Kind::Rectangle) : json["kind"].toString());
    if (kind < 0) {
        throw InputError(Tr::bilingual("“kind” must be one of: %1.").arg(kinds.join(", ")));
    }
    Shape shape{static_cast<Kind>(kind), {}, json["name"].toVariant().toString()};
    for (const auto& point : json["points"].toArray()) {
        const QJsonArray pair = point.toArray();
        shape.points.emplace_back(pair.size() == 2 ? pair[0].toDouble(NAN) : NAN, pair.at(1).toDouble(NAN));
    }
    if (!isWellFormed(shape)) {
        throw InputError(Tr::bilingual("“points” must hold pairs [x, y]: the top left and bottom right corners, the "
                                       "two ends of a line, or three or more corners of a polygon."));
    }
    return shape;
}

} // namespace

QString geometryNotation(Kind kind) {
    return hasCorners(kind) ? "X,Y,W,H" : kind == Kind::Line ? "X0,Y0,X1,Y1" : "X,Y,X,Y,X,Y,...";
}

std::vector<double> geometryOf(const Shape& shape) {
    std::vector<double> numbers;
    for (QPointF point : shape.points) {
        point -= shape.kind == Kind::Line                     ? toPixelCentre
                 : hasCorners(shape.kind) && !numbers.empty() ? shape.points.front()
                                                              : QPointF();
        // Nine decimals decide about every pixel, and leave out the noise of that subtraction.
        numbers.insert(numbers.end(), {std::round(point.x() * 1e9) / 1e9, std::round(point.y() * 1e9) / 1e9});
    }
    return numbers;
}

QString shapeText(const Shape& shape) {
    QByteArrayList numbers;
    std::ranges::transform(geometryOf(shape), std::back_inserter(numbers), csvNumber);
    return (shape.name.isEmpty() ? QString() : shape.name + u'=') + numbers.join(',');
}

Shape parseShape(Kind kind, const QString& text) {
    const qsizetype equals = text.lastIndexOf(u'=');
    const QStringList numbers = text.mid(equals + 1).normalized(QString::NormalizationForm_KC).split(u',');
    const auto numberAt = [&](qsizetype index) {
        bool valid = false;
        const double number = numbers.value(index).toDouble(&valid);
        return valid ? number : NAN;
    };
    Shape shape{kind, {}, text.left(std::max<qsizetype>(0, equals))};
    for (qsizetype index = 0; index < numbers.size(); index += 2) {
        const QPointF origin = kind == Kind::Line              ? toPixelCentre
                               : hasCorners(kind) && index > 0 ? shape.points.front()
                                                               : QPointF();
        shape.points.push_back(origin + QPointF(numberAt(index), numberAt(index + 1)));
    }
    if (!isWellFormed(shape) || (hasCorners(kind) && numberAt(2) * numberAt(3) == 0)) {
        refuseOption(nameOf(kind), text, geometryNotation(kind));
    }
    return shape;
}

QJsonArray toJson(const Shapes& shapes) {
    QJsonArray json;
    for (const Shape& shape : shapes) {
        QJsonArray points;
        for (const QPointF point : shape.points) {
            points.append(QJsonArray{point.x(), point.y()});
        }
        json << QJsonObject{{"name", shape.name}, {"kind", nameOf(shape.kind)}, {"points", points}};
    }
    return json;
}

Shapes shapesFrom(const QJsonValue& json) {
    if (!json.isArray()) {
        throw InputError(Tr::bilingual("“%1” must be a list.").arg(QStringLiteral("shapes")));
    }
    Shapes shapes;
    for (const auto& shape : json.toArray()) {
        try {
            shapes.push_back(shapeFrom(shape.toObject()));
        } catch (const InputError& error) {
            throw InputError(Tr::bilingual("Shape %1: %2").arg(shapes.size() + 1, error.message()));
        }
    }
    return shapes;
}

QByteArray shapesText(const Shapes& shapes) {
    // A line for each, where indented JSON would take four for each point.
    QByteArrayList lines;
    for (const auto& shape : toJson(shapes)) {
        lines << "\n  " + QJsonDocument(shape.toObject()).toJson(QJsonDocument::Compact);
    }
    return R"({"schema": )" + QByteArray::number(jsonSchema) + R"(, "shapes": [)" + lines.join(',') + "\n]}\n";
}

Shapes loadShapes(const Path& path) {
    const QJsonObject document = loadDocument(path);
    try {
        // No shapes would mean the whole image.
        if (document["shapes"] == QJsonArray()) {
            throw InputError(Tr::bilingual("It holds no shapes."));
        }
        return shapesFrom(document["shapes"]);
    } catch (const InputError& error) {
        throw InputError(aboutFile(path, error.message()));
    }
}

} // namespace pixelscope
