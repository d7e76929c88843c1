#pragma once

#include "ui/session/library.h"
#include "ui/viewer/navigation.h"
#include "ui/viewer/painting.h"
#include "ui/viewer/shape_editor.h"

#include <QWidget>

namespace pixelscope {

/// How the current document and its companion share the viewer.
enum class Arrangement { Single, SideBySide, Wipe, Flip };

/// Shows the library's current document, alone or against its companion, under one camera.
class Viewer : public QWidget {
    Q_OBJECT

public:
    Viewer(Library& library, ShapeSet& shapes);

    void setArrangement(Arrangement arrangement);
    /// An ICC profile, or empty for sRGB.
    void setMonitorProfile(const QByteArray& profile);
    /// Makes a plain drag draw a region even where it would pan.
    void setDrawsRegions(bool draws) { drawsRegions_ = draws; }
    void setShowsScaleBar(bool shows);

    double zoom() const { return camera_.zoom(); }
    const Camera& camera() const { return camera_; }
    void lookAt(QPointF centre, double zoom);
    void zoomBy(double factor);
    void zoomToFit();
    /// Zooms in far enough to read that pixel of the current document, and marks it.
    void goTo(Point pixel);

    /// Of a point of the current document, in this widget's first pane.
    QPointF positionOf(QPointF inImage) const { return camera_.toPane(inImage) / devicePixelRatioF(); }

Q_SIGNALS:
    /// Zero when nothing is shown.
    void zoomChanged(double zoom);
    /// Empty when no pixel is pointed at.
    void readoutChanged(const QString& text);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// A part of the widget that shows one document.
    struct Pane {
        QRect rect;
        bool ofCompanion;
        int left; ///< of the camera's pane, which in a wipe is not this part's own
    };
    struct Panning {};
    struct Wiping {};
    struct Shaping {
        Qt::CursorShape cursor;
    };
    using Gesture = std::variant<std::monostate, Panning, Wiping, Shaping, RegionDrag>;

    /// With the colours of this monitor.
    Document forMonitor(Document document);
    void followLibrary();
    void viewChanged();
    void updateReadout();
    void setFlipped(bool flipped);
    Arrangement arrangement() const;
    std::vector<Pane> panes() const;
    Pane paneAt(QPointF position) const;
    /// In the camera's terms.
    QPointF inPane(QPointF position, const Pane& pane) const;
    /// In the current document's pixels.
    QPointF inImage(QPointF position, const Pane& pane) const { return camera_.toImage(inPane(position, pane)); }
    double reachInImage() const;
    /// How many of the current document's pixels lie across one of this pane's document.
    double pixelSize(const Pane& pane) const;
    Gesture gestureAt(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const;

    Library& library_;
    ShapeSet& shapes_;
    ShapeEditor editor_{shapes_};
    Layer current_;
    Layer companion_;
    Camera camera_;
    QByteArray monitorProfile_;
    QHash<QByteArray, std::shared_ptr<const ColourTransform>> monitorColours_; ///< by what a file says of its own
    Arrangement arrangement_ = Arrangement::Single;
    double wipe_ = 0.5;
    bool flipped_ = false;
    bool drawsRegions_ = false;
    bool showsScaleBar_ = true;
    std::optional<Point> marked_;
    Gesture gesture_;
    QPointF pressedAt_;
    bool dragged_ = false;
    QPointF pointer_;
};

} // namespace pixelscope
