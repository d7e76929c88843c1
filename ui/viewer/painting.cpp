#include "ui/viewer/painting.h"

#include "core/operations/histogram/operation.h"
#include "core/support/parallel.h"
#include "core/support/report.h"

#include <QPainter>
#include <QPainterPath>

namespace pixelscope {
namespace {

constexpr int tileSide = 192;

QBrush checkerboard(double pixelRatio) {
    const int side = qRound(8 * pixelRatio);
    QImage image(2 * side, 2 * side, QImage::Format_RGB32);
    image.fill(0xFFCCCCCC);
    QPainter painter(&image);
    painter.fillRect(0, 0, side, side, QColor(0x999999));
    painter.fillRect(side, side, side, side, QColor(0x999999));
    painter.end();
    return image;
}

constexpr int overlayMargin = 8;
constexpr QColor plateColour(8, 8, 8, 205);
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

/// Light on dark, to show on any picture.
void paintOutline(QPainter& painter, const QRect& pane, const QRectF& rect, const QColor& colour) {
    painter.setClipRect(pane);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(plateColour, 3), QPen(colour, 1)}) {
        painter.setPen(pen);
        painter.drawRect(rect & pane.adjusted(-9, -9, 9, 9));
    }
}

void paintHandles(QPainter& painter, const QPolygonF& handles) {
    painter.setPen(plateColour);
    painter.setBrush(Qt::white);
    for (const QPointF handle : handles) {
        painter.drawRect(QRectF(handle - QPointF(3, 3), QSizeF(6, 6)));
    }
}

} // namespace

void Layer::setDocument(const Document* document) {
    if (document == nullptr || !document_ || document->pyramid != document_->pyramid ||
        document->channels != document_->channels || document->display != document_->display) {
        tiles_.clear();
    }
    document_ = document != nullptr ? std::optional(*document) : std::nullopt;
}

void Layer::paint(QPainter& painter, const QRect& clip, QPoint origin, double zoom, double pixelRatio) {
    if (!document_) {
        return;
    }
    if (std::exchange(zoom_, zoom) != zoom) {
        tiles_.clear();
    }
    const Region bounds = zoomedBounds(document_->image().layout(), zoom);
    const QRect visible = clip.translated(-origin) & QRect(0, 0, bounds.width, bounds.height);
    QList<QPoint> wanted;
    for (int y = visible.top() / tileSide * tileSide; y <= visible.bottom(); y += tileSide) {
        for (int x = visible.left() / tileSide * tileSide; x <= visible.right(); x += tileSide) {
            wanted << QPoint(x, y);
        }
    }
    renderMissing(wanted, bounds);

    // Positions are kept small by hand: the raster engine overflows on those of a huge zoomed image.
    painter.save();
    painter.setClipRect(clip);
    if (document_->source.picture.alpha) {
        painter.fillRect(visible.translated(origin), checkerboard(pixelRatio));
    }
    for (const QPoint corner : wanted) {
        painter.drawImage(corner + origin, tiles_[corner]);
    }
    paintValues(painter, visible, origin, pixelRatio);
    painter.restore();
}

void Layer::renderMissing(const QList<QPoint>& wanted, const Region& bounds) {
    tiles_.removeIf([&](const auto& tile) { return !wanted.contains(tile.key()); });
    std::vector<std::pair<QPoint, QImage>> missing;
    for (const QPoint corner : wanted) {
        if (!tiles_.contains(corner)) {
            missing.emplace_back(corner, QImage());
        }
    }
    parallelFor(static_cast<int>(missing.size()), [&](int index, int) {
        auto& [corner, image] = missing[static_cast<std::size_t>(index)];
        image = renderImage(*document_, zoom_, Region{corner.x(), corner.y(), tileSide, tileSide}.intersected(bounds));
    });
    for (const auto& [corner, image] : missing) {
        tiles_.insert(corner, image);
    }
}

void Layer::paintValues(QPainter& painter, const QRect& visible, QPoint origin, double pixelRatio) const {
    const Image& image = document_->image();
    const double needed = zoomForValues(image.type());
    if (zoom_ < needed * pixelRatio || visible.isEmpty()) {
        return;
    }
    QFont font = painter.font();
    font.setPixelSize(qRound(std::min(11 * zoom_ / needed, 15 * pixelRatio)));
    painter.setFont(font);
    const QFontMetricsF metrics(font);
    const auto pixelAt = [&](int zoomed, int side) { return std::min(static_cast<int>(zoomed / zoom_), side - 1); };
    for (int y = pixelAt(visible.top(), image.height()); y <= pixelAt(visible.bottom(), image.height()); ++y) {
        for (int x = pixelAt(visible.left(), image.width()); x <= pixelAt(visible.right(), image.width()); ++x) {
            const QRectF cell(x * zoom_, y * zoom_, zoom_, zoom_);
            const QPoint probe = (cell & visible).center().toPoint();
            const QPoint corner(probe.x() / tileSide * tileSide, probe.y() / tileSide * tileSide);
            const QImage tile = tiles_.value(corner);
            painter.setPen(tile.valid(probe - corner) && qGray(tile.pixel(probe - corner)) < 128 ? Qt::white
                                                                                                 : Qt::black);
            const QStringList values = valueTexts(image, {x, y});
            QPointF at = cell.center() + origin +
                         QPointF(0, metrics.ascent() - metrics.height() * static_cast<double>(values.size()) / 2);
            for (const QString& value : values) {
                painter.drawText(at - QPointF(metrics.horizontalAdvance(value) / 2, 0), value);
                at.ry() += metrics.height();
            }
        }
    }
}

QString colourNote(const Display& display) {
    return display.appliesColours() && display.colours->works()
               ? display.colours->sourceName() + " → " + display.colours->monitorName()
               : QString();
}

QStringList displayWarnings(const Document& document) {
    const Display& display = document.display;
    QStringList warnings;
    if (document.outdated) {
        warnings << Tr::tr("Out of date");
    }
    if (display.showsComposite()) {
        warnings << Tr::tr("Composite");
    } else if (display.range != fullRange(document.image().layout())) {
        warnings << Tr::tr("Display range %1 to %2").arg(numberText(display.range.low), numberText(display.range.high));
    }
    if (display.colours && !display.colours->works()) {
        warnings << Tr::tr("The colour profile cannot be used");
    } else if (display.colours && display.storedValues) {
        warnings << Tr::tr("Stored values, without %1").arg(display.colours->sourceName());
    }
    // The usual gamma is a part of a linear profile.
    if (display.appliesGamma() && (!display.appliesColours() || display.gamma != document.firstDisplay.gamma)) {
        warnings << Tr::tr("Display gamma %1").arg(numberText(display.gamma));
    }
    if (display.channel) {
        warnings << Tr::tr("One channel: %1").arg(titleOf(static_cast<Channel>(*display.channel)));
    }
    if (display.map != ColourMap::None) {
        warnings << Tr::tr("Heat map");
    }
    if (display.markClipped) {
        warnings << Tr::tr("Highlights red, shadows blue, both yellow");
    }
    return warnings;
}

void paintTitle(QPainter& painter, const QRect& pane, const QString& title) {
    paintBadge(painter, pane, pane.top() + overlayMargin, title, Qt::white);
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

void paintAnnotations(QPainter& painter, const QRect& pane, const Document& document, bool withName) {
    painter.save();
    painter.setClipRect(pane);
    int top = pane.top() + overlayMargin;
    if (withName) {
        top = paintBadge(painter, pane, top, document.source.label(), Qt::white);
    }
    if (const Source& source = document.source; source.planes || source.origin) {
        top = paintBadge(painter, pane, top, source.placeText(source.page), Qt::white);
    }
    if (const QString note = colourNote(document.display); !note.isEmpty()) {
        top = paintBadge(painter, pane, top, note, Qt::white);
    }
    for (const QString& warning : displayWarnings(document)) {
        top = paintBadge(painter, pane, top, warning, warningColour);
    }
    if (document.display.map != ColourMap::None) {
        paintLegend(painter, pane, document.display);
    }
    painter.restore();
}

void paintScaleBar(QPainter& painter, const QRect& pane, const PixelSize& size, double zoom) {
    const double longest = std::min(140.0, pane.width() / 4.0) / zoom * size.x;
    const double decade = std::pow(10, std::floor(std::log10(longest)));
    const double length = decade * (longest >= 5 * decade ? 5 : longest >= 2 * decade ? 2 : 1);
    const QString text = numberText(length) + u' ' + size.unit;
    const int bar = qRound(length / size.x * zoom);
    const QFontMetrics metrics = painter.fontMetrics();
    QRect plate(0, 0, std::max(bar, metrics.horizontalAdvance(text)) + 2 * overlayMargin, metrics.height() + 14);
    plate.moveBottomRight(pane.bottomRight() - QPoint(overlayMargin, overlayMargin));
    painter.save();
    paintPlate(painter, plate);
    painter.fillRect(plate.left() + (plate.width() - bar) / 2, plate.bottom() - 8, bar, 4, Qt::white);
    painter.setPen(Qt::white);
    painter.drawText(plate.adjusted(0, 2, 0, 0), Qt::AlignTop | Qt::AlignHCenter | Qt::TextSingleLine, text);
    painter.restore();
}

void paintShape(QPainter& painter, const QRect& pane, const QPainterPath& outline, const QPolygonF& handles,
                const QString& name) {
    const QColor colour = handles.isEmpty() ? warningColour : QColor(Qt::white);
    painter.save();
    painter.setClipRect(pane);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(outline, QPen(plateColour, 3));
    painter.strokePath(outline, QPen(colour, 1.2));
    paintHandles(painter, handles);
    // A line's name goes over its upper end, which the middle of its box would miss.
    const QRectF box = outline.boundingRect();
    const bool isLine = outline.elementCount() <= 3;
    const QPointF anchor =
        isLine ? std::ranges::min(outline.pointAtPercent(0), outline.pointAtPercent(0.5), {}, &QPointF::y)
               : QPointF(box.center().x(), box.top());
    if (!name.isEmpty() && QRectF(pane).contains(anchor)) {
        const QFontMetrics metrics = painter.fontMetrics();
        const QString shown = metrics.elidedText(name, Qt::ElideRight, 140);
        QRect plate(0, 0, metrics.horizontalAdvance(shown) + 8, metrics.height());
        plate.moveCenter(anchor.toPoint() - QPoint(0, plate.height() / 2 + 4));
        paintPlate(painter, plate);
        painter.setPen(colour);
        painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, shown);
    }
    painter.restore();
}

void paintRegion(QPainter& painter, const QRect& pane, const QRectF& region) {
    painter.save();
    paintOutline(painter, pane, region, Qt::white);
    paintHandles(painter, region);
    painter.restore();
}

void paintIgnored(QPainter& painter, const QRect& pane, const QRectF& region) {
    painter.save();
    paintOutline(painter, pane, region, Qt::white);
    painter.fillRect(region & pane, QColor(20, 22, 26, 120));
    painter.fillRect(region & pane, QBrush(Qt::lightGray, Qt::BDiagPattern));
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
