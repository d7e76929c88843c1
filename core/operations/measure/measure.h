#pragma once

#include "core/operations/histogram/histogram.h"
#include "core/operations/operation.h"
#include "core/operations/shapes.h"

namespace pixelscope {

/// Of an area, or of a line. The calibrated figures are in the unit of the picture's pixel size.
struct Measurement {
    Shape shape;
    std::int64_t area = 0; ///< the pixels of the image whose centres lie inside
    std::optional<double> areaCalibrated = {};
    double length = 0; ///< of a line
    std::optional<double> lengthCalibrated = {};
    std::vector<Statistics> channels = {}; ///< of an area
    /// Of a line, for each channel. NaN outside the image, and where a missing sample would take part.
    std::vector<std::vector<double>> values = {};
    Messages notices = {};
};

/// Costs what the shape covers, however large the image, once that is on the host.
Measurement measureShape(Device& device, const Picture& picture, const Shape& shape, const Progress& progress = {});

/// Its argument is "shapes", and its result has a part for each.
Operation measureOperation();

QString titleOf(Shape::Kind kind);

} // namespace pixelscope
