#include "ui/viewer/camera.h"

#include <algorithm>

namespace pixelscope {
namespace {

constexpr double greatestZoom = 256;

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

void Camera::panBy(QPointF paneOffset) {
    centreOn(centre_ - paneOffset / zoom_);
}

void Camera::centreOn(QPointF inImage) {
    // Zoomed in, any pixel can come to the middle of the pane, so that zooming about the cursor never has to give way.
    centre_ = showsAll() ? QPointF(image_.width() / 2, image_.height() / 2)
                         : QPointF(std::clamp(inImage.x(), 0.0, image_.width()),
                                   std::clamp(inImage.y(), 0.0, image_.height()));
}

} // namespace pixelscope
