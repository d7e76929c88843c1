#include "core/view/readout.h"

#include "core/ops/reference_backend.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <cmath>

namespace pixelscope {
namespace {

QString sampleText(double value) {
    return std::isnan(value) ? "NaN" : numberText(value);
}

} // namespace

QStringList valueTexts(const Image& image, Point at) {
    QStringList texts;
    for (int channel = 0; channel < image.channels(); ++channel) {
        texts << sampleText(image.sample(at.x, at.y, channel));
    }
    return texts;
}

QString readout(const Picture& picture, Point at) {
    const QStringList values = valueTexts(picture.image, at);
    QString text = QStringLiteral("x %1  y %2    ").arg(at.x).arg(at.y);
    text += values.size() == 1 ? values[0] : QStringLiteral("R %1  G %2  B %3").arg(values[0], values[1], values[2]);
    return picture.alpha ? text + "  A " + valueTexts(*picture.alpha, at)[0] : text;
}

QString readout(const Difference& difference, Point at) {
    QStringList coarse;
    QStringList d;
    for (int channel = 0; channel < difference.fine.channels(); ++channel) {
        const double enlarged = enlargedSample(difference, at, channel);
        const double value = difference.fine.sample(at.x, at.y, channel) - enlarged;
        coarse << sampleText(enlarged);
        d << (value > 0 ? "+" : "") + sampleText(value);
    }
    return Tr::tr("fine %1  −  coarse %2  =  %3")
        .arg(valueTexts(difference.fine, at).join(u' '), coarse.join(u' '), d.join(u' '));
}

} // namespace pixelscope
