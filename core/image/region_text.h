#pragma once

#include "core/image/region.h"

#include <QStringList>

#include <optional>

namespace pixelscope {

/// "X,Y,W,H"
inline QString regionText(const Region& region) {
    return QStringLiteral("%1,%2,%3,%4").arg(region.x).arg(region.y).arg(region.width).arg(region.height);
}

/// The inverse, allowing spaces and full-width digits. Empty unless the region has pixels, none at a negative place.
inline std::optional<Region> parseRegion(const QString& text) {
    QList<int> numbers;
    for (const QString& part : text.normalized(QString::NormalizationForm_KC).split(u',')) {
        bool valid = false;
        numbers << part.trimmed().toInt(&valid);
        if (!valid || numbers.back() < 0) {
            return std::nullopt;
        }
    }
    if (numbers.size() != 4 || numbers[2] == 0 || numbers[3] == 0) {
        return std::nullopt;
    }
    return Region{numbers[0], numbers[1], numbers[2], numbers[3]};
}

} // namespace pixelscope
