#include "core/io/calibration.h"

#include <QHash>
#include <QLocale>

#include <cmath>

namespace pixelscope::io {
namespace {

constexpr double metresInAnInch = 0.0254;

double metresPer(Density::Unit unit) {
    return unit == Density::Unit::Metre ? 1 : unit == Density::Unit::Centimetre ? 0.01 : metresInAnInch;
}

Density nearestDensity(const PixelSize& size, Density::Unit unit, double greatest) {
    const double units = metresIn(size.unit).value_or(qInf()) / metresPer(unit);
    const auto fits = [&](double side) {
        const double exact = 1 / (side * units);
        return exact >= 0.5 && exact <= greatest && std::abs(std::round(exact) - exact) < exact / 100;
    };
    return fits(size.x) && fits(size.y)
               ? Density{std::round(1 / (size.x * units)), std::round(1 / (size.y * units)), unit}
               : Density();
}

} // namespace

QString unitNamed(const QString& name) {
    static const QHash<QString, QString> spellings{
        {"um", "µm"},         {"micron", "µm"},    {"microns", "µm"},    {"micrometer", "µm"}, {"micrometre", "µm"},
        {"nanometer", "nm"},  {"nanometre", "nm"}, {"millimeter", "mm"}, {"millimetre", "mm"}, {"centimeter", "cm"},
        {"centimetre", "cm"}, {"meter", "m"},      {"metre", "m"},       {"in", "inch"},       {"inches", "inch"},
        {"angstrom", "Å"},    {"us", "µs"},        {"usec", "µs"},       {"msec", "ms"},       {"sec", "s"},
        {"second", "s"},      {"seconds", "s"},    {"minute", "min"},    {"minutes", "min"},   {"hr", "h"},
        {"hour", "h"},        {"hours", "h"},      {"day", "d"},         {"days", "d"}};
    // The Greek letter and the Ångström sign look just like Latin-1's characters.
    const QString plain = name.trimmed().replace(u'\u03BC', u'\u00B5').replace(u'\u212B', u'\u00C5');
    return spellings.value(plain.toLower(), plain);
}

std::optional<double> metresIn(const QString& unit) {
    static const QHash<QString, double> metres{
        {"pm", 1e-12}, {"Å", 1e-10}, {"nm", 1e-9}, {"µm", 1e-6},   {"mm", 1e-3},     {"cm", 1e-2},
        {"dm", 0.1},   {"m", 1},     {"km", 1e3},  {"ft", 0.3048}, {"mi", 1609.344}, {"inch", metresInAnInch}};
    return positiveNumber(metres.value(unit));
}

std::optional<double> secondsIn(const QString& unit) {
    static const QHash<QString, double> seconds{{"fs", 1e-15}, {"ps", 1e-12}, {"ns", 1e-9}, {"µs", 1e-6}, {"ms", 1e-3},
                                                {"s", 1},      {"min", 60},   {"h", 3600},  {"d", 86400}};
    return positiveNumber(seconds.value(unit));
}

std::optional<double> positiveNumber(double value) {
    return std::isnormal(value) && value > 0 ? std::optional(value) : std::nullopt;
}

Density Density::forJfif(const PixelSize& size) {
    constexpr double greatest = 65535;
    const Density perInch = nearestDensity(size, Unit::Inch, greatest);
    return perInch.unit != Unit::None ? perInch : nearestDensity(size, Unit::Centimetre, greatest);
}

Density Density::forPng(const PixelSize& size) {
    return nearestDensity(size, Unit::Metre, std::numeric_limits<std::int32_t>::max());
}

bool Density::isDefault() const {
    const auto isAbout = [&](double dpi) {
        const double usual = dpi * metresPer(unit) / metresInAnInch;
        return std::abs(x - usual) < usual / 2000 || x == std::floor(usual) || x == std::ceil(usual);
    };
    return !positiveNumber(x) || !positiveNumber(y) || (x == y && (x == 1 || isAbout(1) || isAbout(72) || isAbout(96)));
}

std::optional<PixelSize> Density::pixelSize() const {
    if (isDefault() || unit == Unit::None) {
        return {};
    }
    // Finer than a scanner gives them, they are a microscope's.
    const double micrometres = std::round(metresPer(unit) * 1e6);
    if (micrometres / x < (unit == Unit::Inch ? 2.5 : 10)) {
        return PixelSize{micrometres / x, micrometres / y, {}, "µm"};
    }
    const double units = unit == Unit::Metre ? 100 : 1;
    return PixelSize{units / x, units / y, {}, unit == Unit::Inch ? "inch" : "cm"};
}

QByteArray pixelSizeComment(const PixelSize& size, char separator) {
    QByteArray comment = QByteArray(pixelSizeKeyword) + separator;
    for (const double side : {size.x, size.y, size.z.value_or(0)}) {
        comment += QByteArray::number(side, 'g', QLocale::FloatingPointShortest) + ' ';
    }
    return comment + size.unit.toUtf8().toPercentEncoding();
}

std::optional<PixelSize> pixelSizeInComment(QByteArrayView comment) {
    const QByteArrayList words = comment.startsWith(pixelSizeKeyword)
                                     ? comment.toByteArray().mid(QByteArrayView(pixelSizeKeyword).size() + 1).split(' ')
                                     : QByteArrayList();
    const auto side = [&](int index) { return positiveNumber(words.value(index).toDouble()); };
    if (words.size() != 4 || !side(0) || !side(1)) {
        return {};
    }
    return PixelSize{*side(0), *side(1), side(2), QString::fromUtf8(QByteArray::fromPercentEncoding(words[3]))};
}

} // namespace pixelscope::io
