#include "ui/viewer/shape_editor.h"

#include "ui/viewer/painting.h"

#include <QPainter>
#include <QPainterPath>

namespace pixelscope {
namespace {

bool hasBox(const Shape& shape) {
    return shape.kind == Shape::Kind::Rectangle || shape.kind == Shape::Kind::Ellipse;
}

QRectF boxOf(const Shape& shape) {
    return QPolygonF(QList(shape.points.begin(), shape.points.end())).boundingRect();
}

/// A box's go round, so each lies two places from its opposite.
QList<QPointF> handlesOf(const Shape& shape) {
    const QRectF box = boxOf(shape);
    return hasBox(shape) ? QList{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}
                         : QList(shape.points.begin(), shape.points.end());
}

QPainterPath outlineOf(const Shape& shape) {
    QPainterPath path;
    if (shape.kind == Shape::Kind::Ellipse) {
        path.addEllipse(boxOf(shape));
    } else {
        path.addPolygon(handlesOf(shape));
        path.closeSubpath();
    }
    return path;
}

Shape between(Shape shape, QPointF a, QPointF b) {
    const QRectF box = QRectF(a, b).normalized();
    shape.points = hasBox(shape) ? std::vector{box.topLeft(), box.bottomRight()} : std::vector{a, b};
    return shape;
}

bool isEmpty(const Shape& shape) {
    return shape.kind == Shape::Kind::Line ? shape.points.front() == shape.points.back() : boxOf(shape).isEmpty();
}

} // namespace

QPointF ShapeEditor::snapped(QPointF at, Shape::Kind kind) const {
    const double inset = kind == Shape::Kind::Line ? 0.5 : 0;
    const auto snap = [inset](double value, double side) {
        return std::clamp(std::round(value - inset) + inset, inset, side - inset);
    };
    return {snap(at.x(), bounds_.width()), snap(at.y(), bounds_.height())};
}

Shape ShapeEditor::shifted(Shape shape, QPointF by) const {
    // No further out of the image than it is already.
    const QRectF box = boxOf(shape);
    const auto step = [](double wanted, double before, double after) {
        return std::clamp(std::round(wanted), std::min(0.0, std::ceil(-before)), std::max(0.0, std::floor(after)));
    };
    by = {step(by.x(), box.left(), bounds_.width() - box.right()),
          step(by.y(), box.top(), bounds_.height() - box.bottom())};
    for (QPointF& point : shape.points) {
        point += by;
    }
    return shape;
}

std::optional<ShapeEditor::Hold> ShapeEditor::holdAt(QPointF at, double reach) const {
    if (const Shape* selected = shapes_.selected()) {
        const QList<QPointF> handles = handlesOf(*selected);
        const auto distance = [at](QPointF handle) { return QLineF(at, handle).length(); };
        if (const auto nearest = std::ranges::min_element(handles, {}, distance); distance(*nearest) <= reach) {
            return Hold{*shapes_.selectedIndex(), nearest - handles.begin()};
        }
    }
    // The smallest, so that a shape inside another can be reached. A tool draws over all but the selected one.
    std::optional<Hold> hold;
    const auto sizeOf = [&](std::size_t index) {
        const QRectF box = boxOf(shapes_.all()[index]);
        return shapes_.all()[index].kind == Shape::Kind::Line ? 0 : box.width() * box.height();
    };
    for (std::size_t index = 0; index < shapes_.all().size(); ++index) {
        const Shape& shape = shapes_.all()[index];
        const bool offered = !shapes_.tool() || (index == shapes_.selectedIndex() && shape.kind == shapes_.tool());
        if (offered && outlineOf(shape).intersects(QRectF(at - QPointF(reach, reach) / 2, QSizeF(reach, reach))) &&
            (!hold || sizeOf(index) <= sizeOf(hold->shape))) {
            hold = {index, {}};
        }
    }
    return hold;
}

std::optional<Qt::CursorShape> ShapeEditor::cursorAt(QPointF at, double reach) const {
    if (const std::optional<Hold> hold = draft_ ? std::nullopt : holdAt(at, reach)) {
        return hold->handle ? Qt::PointingHandCursor : Qt::SizeAllCursor;
    }
    return shapes_.tool() ? std::optional(Qt::CrossCursor) : std::nullopt;
}

void ShapeEditor::press(QPointF at, double reach, const Region& bounds) {
    bounds_ = QRectF(0, 0, bounds.width, bounds.height);
    from_ = at;
    changed_ = false;
    if (isDrawingPolygon()) {
        move(at);
        if (draft_->points.size() > 3 && QLineF(at, draft_->points.front()).length() <= reach) {
            finishPolygon();
        } else {
            draft_->points.push_back(draft_->points.back());
        }
    } else if (hold_ = holdAt(at, reach); hold_) {
        shapes_.select(hold_->shape);
        held_ = *shapes_.selected();
    } else if (const std::optional<Shape::Kind> tool = shapes_.tool()) {
        from_ = snapped(at, *tool);
        draft_ = {*tool, {from_, from_}};
    }
}

void ShapeEditor::move(QPointF to) {
    if (isDrawingPolygon()) {
        draft_->points.back() = snapped(to, draft_->kind);
    } else if (draft_) {
        draft_ = between(*draft_, from_, snapped(to, draft_->kind));
    } else if (hold_ && hold_->shape == shapes_.selectedIndex()) {
        Shape shape = held_;
        if (!hold_->handle) {
            shape = shifted(shape, to - from_);
        } else if (hasBox(shape)) {
            shape = between(shape, handlesOf(held_).at(static_cast<qsizetype>((*hold_->handle + 2) % 4)),
                            snapped(to, shape.kind));
        } else {
            shape.points[*hold_->handle] = snapped(to, shape.kind);
        }
        if (!isEmpty(shape) && shape != *shapes_.selected()) {
            shapes_.changeSelected(shape, std::exchange(changed_, true));
        }
    }
}

void ShapeEditor::release() {
    hold_.reset();
    if (draft_ && !isDrawingPolygon()) {
        const Shape drawn = *std::exchange(draft_, std::nullopt);
        if (!isEmpty(drawn)) {
            shapes_.add({drawn});
            return;
        }
        // A click selects, whatever the tool.
        const auto under =
            std::ranges::find_if(shapes_.all(), [&](const Shape& one) { return outlineOf(one).contains(from_); });
        shapes_.select(under != shapes_.all().end() ? std::optional<std::size_t>(under - shapes_.all().begin())
                                                    : std::nullopt);
    }
}

void ShapeEditor::finishPolygon() {
    if (isDrawingPolygon()) {
        Shape drawn = *std::exchange(draft_, std::nullopt);
        drawn.points.pop_back();
        drawn.points.erase(std::unique(drawn.points.begin(), drawn.points.end()), drawn.points.end());
        if (drawn.points.size() >= 3 && !isEmpty(drawn)) {
            shapes_.add({drawn});
        }
    }
}

void ShapeEditor::abandon() {
    draft_.reset();
    hold_.reset();
}

void ShapeEditor::nudge(QPointF by) {
    if (const Shape* selected = shapes_.selected()) {
        Shape shape = *selected;
        for (QPointF& point : shape.points) {
            point += by;
        }
        shapes_.changeSelected(shape);
    }
}

void ShapeEditor::paint(QPainter& painter, const QRect& pane, const QTransform& toScreen) const {
    for (const Shape& shape : shapes_.all()) {
        const bool selected = &shape == shapes_.selected();
        paintShape(painter, pane, toScreen.map(outlineOf(shape)),
                   selected ? toScreen.map(QPolygonF(handlesOf(shape))) : QPolygonF(), shape.name);
    }
    if (draft_) {
        paintShape(painter, pane, toScreen.map(outlineOf(*draft_)), toScreen.map(QPolygonF(handlesOf(*draft_))), {});
    }
}

} // namespace pixelscope
