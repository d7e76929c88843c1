#include "core/image/layout.h"

#include "core/support/message.h"

namespace pixelscope {

QString sizeText(int width, int height) {
    return QStringLiteral("%1×%2").arg(width).arg(height);
}

QString layoutText(const Layout& layout) {
    return QStringList{sizeText(layout.width, layout.height),
                       layout.channels == 1   ? Tr::tr("grey")
                       : layout.channels == 3 ? "RGB"
                                              : Tr::tr("%n band(s)", nullptr, layout.channels),
                       nameOf(layout.type)}
        .join(u' ');
}

QString regionText(const Region& region) {
    return QStringLiteral("%1,%2,%3,%4").arg(region.x).arg(region.y).arg(region.width).arg(region.height);
}

QJsonObject toJson(const Region& region) {
    return {{"x", region.x}, {"y", region.y}, {"width", region.width}, {"height", region.height}};
}

std::optional<Region> parseRegion(const QString& text) {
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
