#include "core/support/number_text.h"

#include <QLocale>

#include <cmath>

namespace pixelscope {
namespace {

/// Without group separators, so that figures can be pasted elsewhere.
QLocale figureLocale() {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale;
}

} // namespace

bool isWhole(double value) {
    return value == std::trunc(value) && std::abs(value) < 1e15;
}

QString numberText(double value) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? "–" : value > 0 ? "∞" : "-∞";
    }
    return isWhole(value) ? figureLocale().toString(static_cast<qint64>(value))
                          : figureLocale().toString(value, 'g', 6);
}

QString sampleText(double value) {
    return std::isnan(value) ? "NaN" : numberText(value);
}

QString countText(std::uint64_t count) {
    return QLocale().toString(static_cast<qulonglong>(count));
}

QString percentText(double share) {
    return roundedText(100 * share) + " %";
}

QString roundedText(double value) {
    return std::isfinite(value) && std::abs(value) < 100 ? figureLocale().toString(value, 'g', 3)
                                                         : numberText(std::round(value));
}

} // namespace pixelscope
