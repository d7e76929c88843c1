#include "ui/session/shape_set.h"

namespace pixelscope {

class ShapeSet::Edit : public QUndoCommand {
public:
    Edit(ShapeSet& set, const QString& text, Shapes shapes, std::optional<std::size_t> selected, bool continues = false)
        : QUndoCommand(text), set_(set), before_{set.shapes_, set.selected_}, after_{std::move(shapes), selected},
          continues_(continues) {}

    void redo() override { restore(after_); }
    void undo() override { restore(before_); }
    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = *static_cast<const Edit*>(other);
        if (next.continues_) {
            after_ = next.after_;
        }
        return next.continues_;
    }

private:
    struct State {
        Shapes shapes;
        std::optional<std::size_t> selected;
    };

    void restore(const State& state) const {
        set_.shapes_ = state.shapes;
        set_.selected_ = state.selected;
        Q_EMIT set_.changed();
        Q_EMIT set_.selectionChanged();
    }

    ShapeSet& set_;
    State before_;
    State after_;
    bool continues_;
};

void ShapeSet::select(std::optional<std::size_t> index) {
    if (std::exchange(selected_, index) != index) {
        Q_EMIT selectionChanged();
    }
}

void ShapeSet::add(const Shapes& shapes) {
    Shapes all = shapes_;
    for (Shape shape : shapes) {
        for (std::size_t number = all.size() + 1; shape.name.isEmpty(); ++number) {
            if (std::ranges::find(all, QString::number(number), &Shape::name) == all.end()) {
                shape.name = QString::number(number);
            }
        }
        all.push_back(shape);
    }
    if (!shapes.empty()) {
        history_.push(new Edit(*this, tr("New Shape"), all, all.size() - 1));
    }
}

void ShapeSet::changeSelected(const Shape& shape, bool continues) {
    if (selected_ && shape != *selected()) {
        Shapes all = shapes_;
        all[*selected_] = shape;
        history_.push(new Edit(*this, tr("Change of Shape"), all, selected_, continues));
    }
}

void ShapeSet::removeSelected() {
    if (selected_) {
        Shapes all = shapes_;
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(*selected_));
        history_.push(new Edit(*this, tr("Removal of Shapes"), all, std::nullopt));
    }
}

void ShapeSet::clear() {
    if (!shapes_.empty()) {
        history_.push(new Edit(*this, tr("Removal of Shapes"), {}, std::nullopt));
    }
}

void ShapeSet::setActive(bool active) {
    if (std::exchange(active_, active) != active) {
        Q_EMIT modeChanged();
    }
}

void ShapeSet::setTool(std::optional<Shape::Kind> tool) {
    if (std::exchange(tool_, tool) != tool) {
        Q_EMIT modeChanged();
    }
}

} // namespace pixelscope
