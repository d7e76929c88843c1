#pragma once

#include "core/image/shape.h"

#include <QUndoStack>

namespace pixelscope {

/// The shapes that are being measured. They lie over whichever image is shown.
class ShapeSet : public QObject {
    Q_OBJECT

public:
    explicit ShapeSet(QUndoStack& history) : history_(history) {}

    const Shapes& all() const { return shapes_; }
    /// Null when none is.
    const Shape* selected() const { return selected_ ? &shapes_.at(*selected_) : nullptr; }
    std::optional<std::size_t> selectedIndex() const { return selected_; }
    void select(std::optional<std::size_t> index);

    // Each is a step that can be undone. One that `continues` joins the step before it.
    /// Selects the last, and numbers those that have no name.
    void add(const Shapes& shapes);
    void changeSelected(const Shape& shape, bool continues = false);
    void removeSelected();
    void clear();

    bool unsaved() const { return !shapes_.empty() && shapes_ != saved_; }
    void markSaved(const Shapes& saved) { saved_ = saved; }

    /// Whether the viewer shows and edits them, in place of the region.
    bool active() const { return active_; }
    void setActive(bool active);
    /// What a drag draws; without one, it only moves shapes and pans.
    std::optional<Shape::Kind> tool() const { return tool_; }
    void setTool(std::optional<Shape::Kind> tool);

Q_SIGNALS:
    void changed();
    void selectionChanged();
    void modeChanged();

private:
    class Edit;

    QUndoStack& history_;
    Shapes shapes_;
    Shapes saved_;
    std::optional<std::size_t> selected_;
    bool active_ = false;
    std::optional<Shape::Kind> tool_;
};

} // namespace pixelscope
