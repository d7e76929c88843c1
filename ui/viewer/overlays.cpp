#include "ui/viewer/overlays.h"

#include "core/report/histogram_report.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QPainter>

namespace pixelscope {
namespace {

constexpr int overlayMargin = 8;
constexpr QColor plateColour(20, 22, 26, 205);
constexpr QColor warningColour(255, 205, 100);

void paintPlate(QPainter& painter, const QRect& rect) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plateColour);
    painter.drawRoundedRect(rect, 4, 4);
}

/// Returns the top of the next one.
int paintBadge(QPainter& painter, const QRect& pane, int top, const QString& text, const QColor& colour) {
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = metrics.elidedText(text, Qt::ElideMiddle, pane.width() - 4 * overlayMargin);
    const QRect plate(pane.left() + overlayMargin, top, metrics.horizontalAdvance(shown) + 2 * overlayMargin,
                      metrics.height() + 6);
    paintPlate(painter, plate);
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, shown);
    return plate.bottom() + 4;
}

void paintLegend(QPainter& painter, const QRect& pane, const Display& display) {
    const int textHeight = painter.fontMetrics().height();
    QRect plate(0, 0, std::min(260, pane.width() - 2 * overlayMargin), textHeight + 26);
    plate.moveBottomLeft(pane.bottomLeft() + QPoint(overlayMargin, -overlayMargin));
    paintPlate(painter, plate);
    const Palette palette = paletteOf(display.map);
    const QRect inner = plate.adjusted(overlayMargin, overlayMargin, -overlayMargin, -3);
    painter.drawImage(QRect(inner.topLeft(), QSize(inner.width(), 12)),
                      QImage(reinterpret_cast<const uchar*>(palette.data()), static_cast<int>(palette.size()), 1,
                             QImage::Format_RGB32));
    painter.setPen(Qt::white);
    const auto [low, high] = display.range;
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignLeft, numberText(low));
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignHCenter, numberText((low + high) / 2));
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignRight, numberText(high));
}

/// Light on dark, to show on any picture.
void paintOutline(QPainter& painter, const QRect& pane, const QRectF& rect, const QColor& colour) {
    painter.setClipRect(pane);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(plateColour, 3), QPen(colour, 1)}) {
        painter.setPen(pen);
        painter.drawRect(rect & pane.adjusted(-9, -9, 9, 9));
    }
}

} // namespace

QStringList displayWarnings(const Document& document) {
    const Display& display = document.display;
    QStringList warnings;
    if (display.range != fullRange(document.image().layout())) {
        warnings << Tr::tr("Display range %1 to %2").arg(numberText(display.range.low), numberText(display.range.high));
    }
    if (display.channel) {
        warnings << Tr::tr("One channel: %1").arg(titleOf(static_cast<Channel>(*display.channel)));
    }
    if (display.map != ColourMap::None) {
        warnings << Tr::tr("Heat map");
    }
    if (display.markClipped) {
        warnings << Tr::tr("Clipped pixels in red and blue");
    }
    return warnings;
}

void paintAnnotations(QPainter& painter, const QRect& pane, const Document& document, bool withName) {
    painter.save();
    painter.setClipRect(pane);
    int top = pane.top() + overlayMargin;
    if (withName) {
        top = paintBadge(painter, pane, top, document.source.label(), Qt::white);
    }
    for (const QString& warning : displayWarnings(document)) {
        top = paintBadge(painter, pane, top, warning, warningColour);
    }
    if (document.display.map != ColourMap::None) {
        paintLegend(painter, pane, document.display);
    }
    painter.restore();
}

void paintRegion(QPainter& painter, const QRect& pane, const QRectF& region) {
    painter.save();
    paintOutline(painter, pane, region, Qt::white);
    painter.setPen(plateColour);
    painter.setBrush(Qt::white);
    for (const QPointF corner : {region.topLeft(), region.topRight(), region.bottomLeft(), region.bottomRight()}) {
        painter.drawRect(QRectF(corner - QPointF(3, 3), QSizeF(6, 6)));
    }
    painter.restore();
}

void paintPixelMark(QPainter& painter, const QRect& pane, const QRectF& pixel) {
    painter.save();
    paintOutline(painter, pane, pixel.adjusted(-2, -2, 2, 2), warningColour);
    painter.restore();
}

void paintDivider(QPainter& painter, int x, int height, bool withGrip) {
    painter.fillRect(x - 1, 0, 2, height, withGrip ? QColor(Qt::white) : plateColour);
    if (withGrip) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(plateColour);
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(x - 5, height / 2 - 18, 10, 36, 4, 4);
        painter.restore();
    }
}

} // namespace pixelscope
