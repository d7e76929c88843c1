#pragma once

#include "core/image/layout.h"

#include <QPointF>
#include <QSizeF>

#include <optional>

namespace pixelscope {

/// Which part of an image a pane shows. Pane positions are in the screen's own pixels, not Qt's scaled ones.
class Camera {
public:
    /// Screen pixels to one image pixel.
    double zoom() const { return zoom_; }
    bool showsAll() const;
    /// The point of the image that lies in the middle of the pane.
    QPointF centre() const { return centre_; }

    /// Where the image's corner lies in the pane: whole pixels, so that panning moves tiles without resampling them.
    QPoint origin() const;
    QPointF toImage(QPointF inPane) const { return (inPane - origin()) / zoom_; }
    QPointF toPane(QPointF inImage) const { return inImage * zoom_ + origin(); }
    QPointF paneCentre() const { return {pane_.width() / 2, pane_.height() / 2}; }

    void setPane(QSizeF pane);
    /// Keeps to the same place in a picture whose pixels are `factor` times as many across; without a factor, fits.
    void setImage(QSizeF image, std::optional<double> factor);

    void fit();
    /// The point under `anchor` stays there.
    void zoomTo(double zoom, QPointF anchor);
    void zoomByWheel(int angle, QPointF anchor);
    void panBy(QPointF paneOffset);
    void centreOn(QPointF inImage);

private:
    double fittingZoom() const;

    QSizeF pane_{1, 1};
    QSizeF image_{1, 1};
    QPointF centre_;
    double zoom_ = 1;
    bool fitted_ = true; ///< it follows the size of the pane, until the user zooms
};

/// One gesture that draws, moves or resizes a region. Points are in image pixels.
class RegionDrag {
public:
    static RegionDrag drawing(QPointF from);

    /// Takes hold of the edges within `reach` of the point, or of the whole region from inside. Empty when outside.
    static std::optional<RegionDrag> grabbing(const Region& region, QPointF at, double reach);

    /// Never empty, and always inside the bounds.
    Region regionAt(QPointF to, const Region& bounds) const;

    bool draws() const { return draws_; }
    bool moves() const { return !draws_ && !edges_; }
    Qt::CursorShape cursor() const;

private:
    Region start_;
    QPointF from_;
    Qt::Edges edges_;
    bool draws_ = false;
};

} // namespace pixelscope
