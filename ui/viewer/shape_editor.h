#pragma once

#include "ui/session/shape_set.h"

#include <QTransform>

class QPainter;

namespace pixelscope {

/// Draws, selects, moves and reshapes with the pointer. Points are in image pixels, and `reach` is how near in those
/// a handle or an outline must be. Areas keep their corners between pixels, and lines their ends in the middle of one.
class ShapeEditor {
public:
    explicit ShapeEditor(ShapeSet& shapes) : shapes_(shapes) {}

    /// Empty where a press would not be taken, and may pan instead.
    std::optional<Qt::CursorShape> cursorAt(QPointF at, double reach) const;
    void press(QPointF at, double reach, const Region& bounds);
    /// Also while no button is held, for a polygon's next side.
    void move(QPointF to);
    void release();

    bool isDrawingPolygon() const { return draft_ && draft_->kind == Shape::Kind::Polygon; }
    /// Keeps a polygon that has three corners or more.
    void finishPolygon();
    void abandon();
    /// Moves the selected shape by whole pixels.
    void nudge(QPointF by);

    void paint(QPainter& painter, const QRect& pane, const QTransform& toScreen) const;

private:
    struct Hold {
        std::size_t shape;
        std::optional<std::size_t> handle; ///< without one, the whole shape moves
    };

    std::optional<Hold> holdAt(QPointF at, double reach) const;
    QPointF snapped(QPointF at, Shape::Kind kind) const;
    Shape shifted(Shape shape, QPointF by) const;

    ShapeSet& shapes_;
    QRectF bounds_;
    QPointF from_;
    std::optional<Shape> draft_; ///< being drawn; a polygon's last corner follows the pointer
    std::optional<Hold> hold_;
    Shape held_; ///< as it was when it was taken hold of
    bool changed_ = false;
};

} // namespace pixelscope
