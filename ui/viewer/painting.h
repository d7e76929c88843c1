#pragma once

#include "ui/session/document.h"

#include <QHash>
#include <QPolygonF>

class QPainter;
class QPainterPath;

namespace pixelscope {

/// Draws one document from tiles made for the current zoom, which it keeps for as long as they are in sight.
class Layer {
public:
    /// From this zoom on, in Qt's scaled pixels, each pixel shows its values.
    static double zoomForValues(SampleType type) { return type == SampleType::F32 ? 84 : 48; }

    void setDocument(const Document* document);
    const std::optional<Document>& document() const { return document_; }

    /// The painter works in screen pixels. `origin` is where the image's corner lies.
    void paint(QPainter& painter, const QRect& clip, QPoint origin, double zoom, double pixelRatio);

private:
    void renderMissing(const QList<QPoint>& wanted, const Region& bounds);
    void paintValues(QPainter& painter, const QRect& visible, QPoint origin, double pixelRatio) const;

    std::optional<Document> document_;
    double zoom_ = 0;
    QHash<QPoint, QImage> tiles_; ///< by their corners in the zoomed image
};

// What the viewer draws over an image. These work in Qt's scaled pixels.

/// Which profile its colours are shown through, or empty.
QString colourNote(const Display& display);
/// Each way in which the display departs from the stored values; empty if there is none.
QStringList displayWarnings(const Document& document);

/// Neutral and dark in both themes, so that it neither tints an image nor drowns its shadows.
constexpr QColor surroundColour(0x20, 0x20, 0x20);

void paintTitle(QPainter& painter, const QRect& pane, const QString& title);
void paintLegend(QPainter& painter, const QRect& pane, const Display& display);
/// The document's name if asked for, its plane, its display warnings, and the legend of its colour map.
void paintAnnotations(QPainter& painter, const QRect& pane, const Document& document, bool withName);

/// Of a round length, for an image whose pixels are `zoom` wide.
void paintScaleBar(QPainter& painter, const QRect& pane, const PixelSize& size, double zoom);

/// One with handles is the selected one.
void paintShape(QPainter& painter, const QRect& pane, const QPainterPath& outline, const QPolygonF& handles,
                const QString& name);
void paintRegion(QPainter& painter, const QRect& pane, const QRectF& region);
void paintIgnored(QPainter& painter, const QRect& pane, const QRectF& region);
void paintPixelMark(QPainter& painter, const QRect& pane, const QRectF& pixel);
void paintDivider(QPainter& painter, int x, int height, bool withGrip);

} // namespace pixelscope
