#pragma once

#include "core/image/layout.h"

#include <QJsonObject>

#include <optional>

namespace pixelscope {

/// "640×480"
QString sizeText(int width, int height);

/// "640×480 RGB u8"
QString layoutText(const Layout& layout);

/// "X,Y,W,H"
QString regionText(const Region& region);
/// The inverse, allowing spaces and full-width digits. Empty unless the region has pixels, none at a negative place.
std::optional<Region> parseRegion(const QString& text);
QJsonObject toJson(const Region& region);

} // namespace pixelscope
