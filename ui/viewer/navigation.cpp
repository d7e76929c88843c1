#include "ui/viewer/navigation.h"

#include <QRectF>
#include <QtMath>

namespace pixelscope {
namespace {

constexpr double greatestZoom = 256;

/// The start and length of the whole pixels between two edges: at least one, all below `side`.
std::pair<int, int> pixelsBetween(double a, double b, int side) {
    const int first = std::clamp(qFloor(std::min(a, b)), 0, side - 1);
    return {first, std::clamp(qCeil(std::max(a, b)), first + 1, side) - first};
}

} // namespace

double Camera::fittingZoom() const {
    return std::min({pane_.width() / image_.width(), pane_.height() / image_.height(), greatestZoom});
}

bool Camera::showsAll() const {
    return zoom_ <= fittingZoom();
}

QPoint Camera::origin() const {
    return (paneCentre() - centre_ * zoom_).toPoint();
}

void Camera::setPane(QSizeF pane) {
    pane_ = pane.expandedTo({1, 1});
    fitted_ ? fit() : centreOn(centre_);
}

void Camera::setImage(QSizeF image, std::optional<double> factor) {
    image_ = image;
    if (!factor || fitted_) {
        fit();
        return;
    }
    zoom_ = std::min(zoom_ / *factor, greatestZoom);
    centreOn(centre_ * *factor);
}

void Camera::fit() {
    zoom_ = fittingZoom();
    fitted_ = true;
    centreOn({});
}

void Camera::zoomTo(double zoom, QPointF anchor) {
    const QPointF fromCentre = anchor - paneCentre();
    const QPointF held = centre_ + fromCentre / zoom_;
    zoom_ = std::clamp(zoom, std::min(1.0, fittingZoom()), greatestZoom);
    fitted_ = zoom_ == fittingZoom();
    centreOn(held - fromCentre / zoom_);
}

void Camera::zoomByWheel(int angle, QPointF anchor) {
    constexpr double angleToDouble = 360;
    zoomTo(zoom_ * std::exp2(angle / angleToDouble), anchor);
}

void Camera::panBy(QPointF paneOffset) {
    centreOn(centre_ - paneOffset / zoom_);
}

void Camera::centreOn(QPointF inImage) {
    // Zoomed in, any pixel can come to the middle of the pane, so that zooming about the cursor never has to give way.
    centre_ = showsAll() ? QPointF(image_.width() / 2, image_.height() / 2)
                         : QPointF(std::clamp(inImage.x(), 0.0, image_.width()),
                                   std::clamp(inImage.y(), 0.0, image_.height()));
}

RegionDrag RegionDrag::drawing(QPointF from) {
    RegionDrag drag;
    drag.from_ = from;
    drag.draws_ = true;
    return drag;
}

std::optional<RegionDrag> RegionDrag::grabbing(const Region& region, QPointF at, double reach) {
    const QRectF rect(region.x, region.y, region.width, region.height);
    if (!rect.adjusted(-reach, -reach, reach, reach).contains(at)) {
        return std::nullopt;
    }
    // A small region keeps a middle to be moved by.
    const double across = std::min(reach, rect.width() / 4);
    const double down = std::min(reach, rect.height() / 4);
    RegionDrag drag;
    drag.start_ = region;
    drag.from_ = at;
    drag.edges_.setFlag(Qt::LeftEdge, at.x() < rect.left() + across)
        .setFlag(Qt::RightEdge, at.x() > rect.right() - across);
    drag.edges_.setFlag(Qt::TopEdge, at.y() < rect.top() + down).setFlag(Qt::BottomEdge, at.y() > rect.bottom() - down);
    return drag;
}

Region RegionDrag::regionAt(QPointF to, const Region& bounds) const {
    const QPoint shift = (to - from_).toPoint();
    if (moves()) {
        return {std::clamp(start_.x + shift.x(), 0, bounds.width - start_.width),
                std::clamp(start_.y + shift.y(), 0, bounds.height - start_.height), start_.width, start_.height};
    }
    const auto edge = [&](Qt::Edge which, int at, int by) { return edges_.testFlag(which) ? at + by : at; };
    const QPointF first =
        draws_ ? from_ : QPointF(edge(Qt::LeftEdge, start_.x, shift.x()), edge(Qt::TopEdge, start_.y, shift.y()));
    const QPointF second = draws_ ? to
                                  : QPointF(edge(Qt::RightEdge, start_.right(), shift.x()),
                                            edge(Qt::BottomEdge, start_.bottom(), shift.y()));
    const auto [x, width] = pixelsBetween(first.x(), second.x(), bounds.width);
    const auto [y, height] = pixelsBetween(first.y(), second.y(), bounds.height);
    return {x, y, width, height};
}

Qt::CursorShape RegionDrag::cursor() const {
    if (!edges_) {
        return draws_ ? Qt::CrossCursor : Qt::SizeAllCursor;
    }
    const bool sideways = edges_.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    if (sideways != edges_.testAnyFlags(Qt::TopEdge | Qt::BottomEdge)) {
        return sideways ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    }
    return edges_.testFlag(Qt::LeftEdge) == edges_.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

} // namespace pixelscope
