#include "ui/viewer/layer.h"

#include "core/support/parallel.h"
#include "core/view/readout.h"
#include "core/view/render.h"

#include <QPainter>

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

} // namespace

void Layer::setDocument(const Document* document) {
    if (document == nullptr || !document_ || document->pyramid != document_->pyramid ||
        document->display != document_->display) {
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
        image = renderImage(*document_->pyramid, document_->display, zoom_,
                            Region{corner.x(), corner.y(), tileSide, tileSide}.intersected(bounds));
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

} // namespace pixelscope
