#pragma once

#include "core/image/region.h"

#include <QPointF>

#include <optional>

namespace pixelscope {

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
