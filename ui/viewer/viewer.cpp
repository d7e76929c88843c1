#include "ui/viewer/viewer.h"

#include "core/operations/subtract/difference.h"
#include "core/view/display.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace pixelscope {
namespace {

constexpr double grabReach = 6;

/// How many times as many pixels `to` has across as `from`, if one is a scaled version of the other.
std::optional<double> sizeFactor(const Layout& from, const Layout& to) {
    if (const auto scale = findScale(to, from)) {
        return *scale;
    }
    const auto scale = findScale(from, to);
    return scale ? std::optional(1.0 / *scale) : std::nullopt;
}

QString readoutOf(const Document& document, Point pixel) {
    const Axes& axes = document.source.axes();
    QString text = readout(document.source.picture, pixel,
                           axes.size.c > 1 ? axes.channelText(document.source.position().c) : QString());
    for (std::size_t index = 0; document.display.showsComposite() && index < document.channels.size(); ++index) {
        if (const auto& channel = document.channels[index]; channel && index != document.channelIndex()) {
            text += "    " + axes.channelText(static_cast<int>(index) + 1) + ": " +
                    valueTexts(channel->levels.front().image, pixel).front();
        }
    }
    const bool explains = document.derivation && document.derivation->result.readout;
    return explains ? text + "    " + document.derivation->result.readout(pixel) : text;
}

} // namespace

Viewer::Viewer(Library& library, ShapeSet& shapes) : library_(library), shapes_(shapes) {
    setObjectName("viewer");
    setAccessibleName(tr("Image viewer"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 120);
    for (const auto signal : {&Library::currentChanged, &Library::companionChanged, &Library::displayChanged}) {
        connect(&library, signal, this, &Viewer::followLibrary);
    }
    connect(&library, &Library::regionChanged, this, qOverload<>(&QWidget::update));
    connect(&shapes, &ShapeSet::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&shapes, &ShapeSet::modeChanged, this, [this] {
        editor_.abandon();
        update();
    });
}

void Viewer::setMonitorProfile(const QByteArray& profile) {
    monitorProfile_ = profile;
    monitorColours_.clear();
    followLibrary();
}

Document Viewer::forMonitor(Document document) {
    const Picture& picture = document.source.picture;
    const bool inColour = picture.image.channels() > 1;
    if (!monitorProfile_.isEmpty() && document.isPicture() && (inColour || document.display.colours)) {
        auto& colours = monitorColours_[picture.colourProfile + picture.pngColour + (inColour ? "c" : "g")];
        document.display.colours = colours =
            colours ? colours : std::make_shared<ColourTransform>(picture, monitorProfile_);
    }
    return document;
}

void Viewer::followLibrary() {
    const Document* next = library_.current();
    const auto& shown = current_.document();
    if (next == nullptr || !shown || next->pyramid != shown->pyramid) {
        marked_.reset();
        // A drag goes on while a stack plays.
        if (next == nullptr || !shown || next->id() != shown->id() ||
            next->image().bounds() != shown->image().bounds()) {
            gesture_ = {};
            editor_.abandon();
        }
        if (next != nullptr) {
            const Layout& layout = next->image().layout();
            camera_.setImage(QSizeF(layout.width, layout.height),
                             shown ? sizeFactor(shown->image().layout(), layout) : std::nullopt);
        }
    }
    std::optional<Document> first;
    std::optional<Document> second;
    QStringList notes;
    if (next != nullptr) {
        first = forMonitor(*next);
        notes << colourNote(first->display) << displayWarnings(*first);
        notes.removeAll(QString());
    }
    if (next != nullptr && library_.companion() != nullptr) {
        second = forMonitor(*library_.companion());
        second->display = displayBeside(*second, *next);
    }
    current_.setDocument(first ? &*first : nullptr);
    companion_.setDocument(second ? &*second : nullptr);
    setAccessibleDescription(notes.join(". "));
    viewChanged();
}

void Viewer::viewChanged() {
    const int paneWidth = arrangement() == Arrangement::SideBySide ? width() / 2 : width();
    camera_.setPane(QSizeF(paneWidth, height()) * devicePixelRatioF());
    Q_EMIT zoomChanged(current_.document() ? camera_.zoom() : 0);
    updateReadout();
    update();
}

void Viewer::setArrangement(Arrangement arrangement) {
    arrangement_ = arrangement;
    library_.setShowsCompanion(arrangement != Arrangement::Single);
    viewChanged();
}

void Viewer::setShowsScaleBar(bool shows) {
    showsScaleBar_ = shows;
    update();
}

void Viewer::lookAt(QPointF centre, double zoom) {
    camera_.zoomTo(zoom, {});
    camera_.centreOn(centre);
    viewChanged();
}

void Viewer::zoomBy(double factor) {
    camera_.zoomTo(camera_.zoom() * factor, camera_.paneCentre());
    viewChanged();
}

void Viewer::zoomToFit() {
    camera_.fit();
    viewChanged();
}

void Viewer::goTo(Point pixel) {
    const QPointF centre(pixel.x + 0.5, pixel.y + 0.5);
    const double readable = Layer::zoomForValues(current_.document()->image().type()) * devicePixelRatioF();
    lookAt(centre, std::max(camera_.zoom(), readable));
    marked_ = pixel;
    pointer_ = positionOf(centre);
    viewChanged();
}

Arrangement Viewer::arrangement() const {
    return companion_.document() ? arrangement_ : Arrangement::Single;
}

std::vector<Viewer::Pane> Viewer::panes() const {
    const bool flipped = flipped_ && companion_.document();
    if (arrangement() == Arrangement::Single || arrangement() == Arrangement::Flip) {
        return {{rect(), flipped, 0}};
    }
    const bool wipes = arrangement() == Arrangement::Wipe;
    const int split = wipes ? qRound(wipe_ * width()) : width() / 2;
    return {{{0, 0, split, height()}, flipped, 0},
            {{split, 0, width() - split, height()}, !flipped, wipes ? 0 : split}};
}

Viewer::Pane Viewer::paneAt(QPointF position) const {
    const std::vector<Pane> all = panes();
    return position.x() < all.back().rect.left() ? all.front() : all.back();
}

QPointF Viewer::inPane(QPointF position, const Pane& pane) const {
    return (position - QPointF(pane.left, 0)) * devicePixelRatioF();
}

double Viewer::reachInImage() const {
    return grabReach * devicePixelRatioF() / camera_.zoom();
}

double Viewer::pixelSize(const Pane& pane) const {
    if (!pane.ofCompanion) {
        return 1;
    }
    const Layout& own = companion_.document()->image().layout();
    const Layout& frame = current_.document()->image().layout();
    // Without a whole scale it is fitted to the same frame, unless it looks like a slightly different crop.
    const double fitting = std::min(1.0 * frame.width / own.width, 1.0 * frame.height / own.height);
    return sizeFactor(own, frame).value_or(std::abs(fitting - 1) < 0.1 ? 1 : std::min<double>(fitting, maxScale));
}

void Viewer::updateReadout() {
    QString text;
    if (current_.document()) {
        const Pane pane = paneAt(pointer_);
        const Document& document = *(pane.ofCompanion ? companion_ : current_).document();
        const QPointF at = inImage(pointer_, pane) / pixelSize(pane);
        const Point pixel{qFloor(at.x()), qFloor(at.y())};
        if (QRect(0, 0, document.image().width(), document.image().height()).contains(pixel.x, pixel.y)) {
            text = readoutOf(document, pixel);
        }
    }
    Q_EMIT readoutChanged(text);
}

void Viewer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), surroundColour);
    if (!current_.document()) {
        return;
    }
    const double ratio = devicePixelRatioF();
    for (const Pane& pane : panes()) {
        Layer& layer = pane.ofCompanion ? companion_ : current_;
        painter.scale(1 / ratio, 1 / ratio);
        layer.paint(painter, QRect(pane.rect.topLeft() * ratio, pane.rect.size() * ratio),
                    camera_.origin() + QPoint(pane.left, 0) * ratio, camera_.zoom() * pixelSize(pane), ratio);
        painter.resetTransform();

        const auto onScreen = [&](const Region& region) {
            return QRectF(positionOf(QPointF(region.x, region.y)), positionOf(QPointF(region.right(), region.bottom())))
                .translated(pane.left, 0);
        };
        if (shapes_.active()) {
            const QPointF corner = positionOf({}) + QPointF(pane.left, 0);
            const double scale = camera_.zoom() / ratio;
            editor_.paint(painter, pane.rect, {scale, 0, 0, scale, corner.x(), corner.y()});
        } else if (const auto& region = library_.region()) {
            paintRegion(painter, pane.rect, onScreen(*region));
        }
        if (marked_) {
            paintPixelMark(painter, pane.rect, onScreen({marked_->x, marked_->y, 1, 1}));
        }
        paintAnnotations(painter, pane.rect, *layer.document(),
                         arrangement() != Arrangement::Single || pane.ofCompanion);
        if (const auto& size = layer.document()->source.picture.pixelSize; size && showsScaleBar_) {
            paintScaleBar(painter, pane.rect, *size, camera_.zoom() * pixelSize(pane) / ratio);
        }
    }
    if (panes().size() > 1) {
        paintDivider(painter, panes().back().rect.left(), height(), arrangement() == Arrangement::Wipe);
    }
}

void Viewer::resizeEvent(QResizeEvent* /*event*/) {
    viewChanged();
}

void Viewer::wheelEvent(QWheelEvent* event) {
    pointer_ = event->position();
    camera_.zoomByWheel(event->angleDelta().y(), inPane(pointer_, paneAt(pointer_)));
    viewChanged();
}

Viewer::Gesture Viewer::gestureAt(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    if (!current_.document()) {
        return {};
    }
    if (button != Qt::LeftButton) {
        return Panning();
    }
    const QPointF at = inImage(position, paneAt(position));
    if (modifiers.testFlag(Qt::ShiftModifier) && !shapes_.active()) {
        return RegionDrag::drawing(at);
    }
    if (arrangement() == Arrangement::Wipe && std::abs(position.x() - wipe_ * width()) <= grabReach) {
        return Wiping();
    }
    if (shapes_.active()) {
        const std::optional<Qt::CursorShape> cursor = editor_.cursorAt(at, reachInImage());
        return cursor ? Gesture(Shaping{*cursor}) : Panning();
    }
    if (const auto& region = library_.region()) {
        const auto grab = RegionDrag::grabbing(*region, at, reachInImage());
        // Inside a region that fills the view, there would be nowhere left to pan from.
        const bool fillsView = QRectF(region->x, region->y, region->width, region->height)
                                   .contains(QRectF(camera_.toImage({}), camera_.toImage(2 * camera_.paneCentre())));
        if (grab && !(grab->moves() && fillsView)) {
            return *grab;
        }
    }
    return drawsRegions_ || camera_.showsAll() ? Gesture(RegionDrag::drawing(at)) : Panning();
}

void Viewer::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = pointer_ = event->position();
    dragged_ = false;
    gesture_ = gestureAt(pointer_, event->button(), event->modifiers());
    if (std::holds_alternative<Shaping>(gesture_)) {
        editor_.press(inImage(pointer_, paneAt(pointer_)), reachInImage(), current_.document()->image().bounds());
        update();
    }
}

void Viewer::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(pointer_, event->position());
    dragged_ = dragged_ || (pointer_ - pressedAt_).manhattanLength() > 3;
    if (std::holds_alternative<Panning>(gesture_)) {
        camera_.panBy(moved * devicePixelRatioF());
        update();
    } else if (std::holds_alternative<Wiping>(gesture_)) {
        wipe_ = std::clamp(pointer_.x() / width(), 0.0, 1.0);
        update();
    } else if (std::holds_alternative<Shaping>(gesture_) || editor_.isDrawingPolygon()) {
        if (dragged_) {
            editor_.move(inImage(pointer_, paneAt(pressedAt_)));
            update();
        }
    } else if (const auto* drag = std::get_if<RegionDrag>(&gesture_)) {
        if (dragged_) {
            library_.setRegion(
                drag->regionAt(inImage(pointer_, paneAt(pressedAt_)), current_.document()->image().bounds()));
        }
    } else {
        const Gesture next = gestureAt(pointer_, Qt::LeftButton, event->modifiers());
        const auto* nextDrag = std::get_if<RegionDrag>(&next);
        const auto* shaping = std::get_if<Shaping>(&next);
        setCursor(nextDrag != nullptr                    ? nextDrag->cursor()
                  : shaping != nullptr                   ? shaping->cursor
                  : std::holds_alternative<Wiping>(next) ? Qt::SplitHCursor
                                                         : Qt::OpenHandCursor);
    }
    updateReadout();
}

void Viewer::mouseReleaseEvent(QMouseEvent* /*event*/) {
    // A click beside the region lets go of it.
    const auto* drag = std::get_if<RegionDrag>(&gesture_);
    if (drag != nullptr && drag->draws() && !dragged_) {
        library_.setRegion({});
    } else if (std::holds_alternative<Shaping>(gesture_)) {
        editor_.release();
        update();
    } else if (shapes_.active() && !dragged_) {
        shapes_.select({});
    }
    gesture_ = {};
}

void Viewer::mouseDoubleClickEvent(QMouseEvent* event) {
    editor_.isDrawingPolygon() ? editor_.finishPolygon() : mousePressEvent(event);
    update();
}

bool Viewer::event(QEvent* event) {
    // Escape is also the window's key for cancelling work.
    if (event->type() == QEvent::ShortcutOverride && editor_.isDrawingPolygon() &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Viewer::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                            (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (key == Qt::Key_Space) {
        setFlipped(true);
    } else if (editor_.isDrawingPolygon() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape)) {
        key == Qt::Key_Escape ? editor_.abandon() : editor_.finishPolygon();
        update();
    } else if (direction.isNull()) {
        QWidget::keyPressEvent(event);
    } else if (shapes_.active() && shapes_.selected() != nullptr && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        editor_.nudge(direction);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        wipe_ = std::clamp(wipe_ + direction.x() / 20, 0.0, 1.0);
        update();
    } else {
        // Close up, a step is one pixel, and the readout follows the middle of the view.
        camera_.panBy(-direction * std::max(camera_.zoom(), camera_.zoom() < 16 ? 64 * devicePixelRatioF() : 0));
        pointer_ = camera_.paneCentre() / devicePixelRatioF();
        viewChanged();
    }
}

void Viewer::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        setFlipped(false);
    }
}

void Viewer::focusOutEvent(QFocusEvent* /*event*/) {
    setFlipped(false);
}

void Viewer::setFlipped(bool flipped) {
    if (std::exchange(flipped_, flipped) != flipped) {
        viewChanged();
    }
}

} // namespace pixelscope
