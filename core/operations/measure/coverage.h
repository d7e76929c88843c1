#pragma once

#include "core/image/shape.h"

namespace pixelscope {

/// The pixels of `bounds` whose centres lie inside an area, as runs of one row each, in reading order.
/// A centre on a straight edge belongs to the side left of it or above it, as in ImageJ, so areas that share an edge
/// share no pixel. Where a polygon crosses itself, the even-odd rule holds. Exact for up to nine decimals.
std::vector<Region> coveredRuns(const Shape& area, const Region& bounds);

/// The pixels whose centres lie in the rectangle around the shape's points.
Region pixelsAround(const Shape& area);

} // namespace pixelscope
