#include "ui/diff/linked_views.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace pixelscope {

LinkedViews::LinkedViews() {
    setObjectName("diff/views");
    setAccessibleName(tr("Linked views"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 120);
    setDraws(false);
}

void LinkedViews::setViews(std::vector<View> views, const QString& hint) {
    views_ = std::move(views);
    hint_ = hint;
    layers_.resize(views_.size());
    for (std::size_t index = 0; index < views_.size(); ++index) {
        layers_[index].setDocument(views_[index].document ? &*views_[index].document : nullptr);
    }
    if (views_.empty()) {
        area_.reset();
    } else if (const auto& first = views_.front().document; first && first->image().bounds() != bounds_) {
        bounds_ = first->image().bounds();
        camera_.setImage(QSizeF(bounds_.width, bounds_.height), {});
    }
    arrange();
}

void LinkedViews::setIgnored(std::vector<Region> ignored) {
    ignored_ = std::move(ignored);
    update();
}

void LinkedViews::setDraws(bool draws) {
    draws_ = draws;
    setCursor(draws ? Qt::CrossCursor : Qt::OpenHandCursor);
}

/// In as many columns as show the pictures largest.
void LinkedViews::arrange() {
    const int count = std::max(1, static_cast<int>(views_.size()));
    const auto zoomWith = [&](int columns) {
        return std::min(1.0 * width() / columns / bounds_.width,
                        1.0 * height() / ceilDiv(count, columns) / bounds_.height);
    };
    columns_ = 1;
    for (int columns = 2; columns <= count; ++columns) {
        columns_ = zoomWith(columns) > zoomWith(columns_) ? columns : columns_;
    }
    camera_.setPane(QSizeF(cell(0).size()) * devicePixelRatioF());
    update();
}

QRect LinkedViews::cell(std::size_t view) const {
    constexpr int gap = 2;
    const int rows = ceilDiv(std::max(1, static_cast<int>(views_.size())), columns_);
    const QSize step((width() + gap) / columns_, (height() + gap) / rows);
    const auto index = static_cast<int>(view);
    return {QPoint(index % columns_ * step.width(), index / columns_ * step.height()), step - QSize(gap, gap)};
}

QPointF LinkedViews::inPane(QPointF position, QPointF within) const {
    std::size_t view = 0;
    while (view + 1 < views_.size() && !cell(view).adjusted(0, 0, 2, 2).contains(within.toPoint())) {
        ++view;
    }
    return (position - cell(view).topLeft()) * devicePixelRatioF();
}

QPointF LinkedViews::positionOf(QPointF inImage, std::size_t view) const {
    return camera_.toPane(inImage) / devicePixelRatioF() + cell(view).topLeft();
}

void LinkedViews::zoomToFit() {
    camera_.fit();
    update();
}

void LinkedViews::showArea(const Region& area) {
    constexpr int leastSide = 64;
    const QSizeF pane = QSizeF(cell(0).size()) * devicePixelRatioF();
    camera_.zoomTo(std::min(pane.width() / std::max(leastSide, 2 * area.width),
                            pane.height() / std::max(leastSide, 2 * area.height)),
                   {});
    camera_.centreOn({area.x + area.width / 2.0, area.y + area.height / 2.0});
    area_ = area;
    update();
}

void LinkedViews::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, hint_);
    const double ratio = devicePixelRatioF();
    for (std::size_t index = 0; index < views_.size(); ++index) {
        const QRect pane = cell(index);
        const View& view = views_[index];
        painter.fillRect(pane, surroundColour);
        painter.scale(1 / ratio, 1 / ratio);
        layers_[index].paint(painter, QRect(pane.topLeft() * ratio, pane.size() * ratio),
                             camera_.origin() + pane.topLeft() * ratio, camera_.zoom(), ratio);
        painter.resetTransform();
        painter.setPen(Qt::lightGray); // the ground is dark in every theme
        painter.drawText(pane.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, view.text);

        const auto onScreen = [&](const Region& region) {
            return QRectF(positionOf(QPointF(region.x, region.y), index),
                          positionOf(QPointF(region.right(), region.bottom()), index));
        };
        if (view.document) {
            for (const Region& region : ignored_) {
                paintIgnored(painter, pane, onScreen(region));
            }
            if (draft_) {
                paintIgnored(painter, pane, onScreen(*draft_));
            }
            if (area_) {
                paintPixelMark(painter, pane, onScreen(*area_));
            }
        }
        paintTitle(painter, pane, view.title);
    }
    const auto mapped = std::ranges::find_if(
        views_, [](const View& view) { return view.document && view.document->display.map != ColourMap::None; });
    if (mapped != views_.end()) {
        paintLegend(painter, cell(static_cast<std::size_t>(mapped - views_.begin())), mapped->document->display);
    }
}

void LinkedViews::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void LinkedViews::wheelEvent(QWheelEvent* event) {
    camera_.zoomByWheel(event->angleDelta().y(), inPane(event->position(), event->position()));
    update();
}

void LinkedViews::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = pointer_ = event->position();
    if (!views_.empty() && event->button() == Qt::LeftButton &&
        (draws_ || event->modifiers().testFlag(Qt::ShiftModifier))) {
        drag_ = RegionDrag::drawing(camera_.toImage(inPane(pointer_, pointer_)));
    }
}

void LinkedViews::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(pointer_, event->position());
    if (drag_) {
        draft_ = drag_->regionAt(camera_.toImage(inPane(pointer_, pressedAt_)), bounds_);
        update();
    } else if (event->buttons() != Qt::NoButton) {
        camera_.panBy(moved * devicePixelRatioF());
        update();
    }
    const QPointF at = camera_.toImage(inPane(pointer_, pointer_));
    const Point pixel{qFloor(at.x()), qFloor(at.y())};
    QStringList values;
    for (const View& view : views_) {
        if (view.document &&
            QRect(0, 0, view.document->image().width(), view.document->image().height()).contains(pixel.x, pixel.y)) {
            values << valueTexts(view.document->image(), pixel).join(u' ');
        }
    }
    Q_EMIT readoutChanged(values.isEmpty()
                              ? QString()
                              : QStringLiteral("x %1  y %2    ").arg(pixel.x).arg(pixel.y) + values.join("   |   "));
}

void LinkedViews::mouseReleaseEvent(QMouseEvent* /*event*/) {
    drag_.reset();
    if (const std::optional<Region> region = std::exchange(draft_, std::nullopt)) {
        Q_EMIT drawn(*region);
    }
}

void LinkedViews::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                            (key == Qt::Key_Down) - (key == Qt::Key_Up));
    camera_.panBy(-direction * 64 * devicePixelRatioF());
    event->setAccepted(!direction.isNull());
    update();
}

} // namespace pixelscope
