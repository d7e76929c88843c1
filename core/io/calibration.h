#pragma once

#include "core/image/image.h"

namespace pixelscope::io {

/// One spelling for each unit: "µm" for "micron" and "um", "inch" for "in". One that is not known stays as it is.
QString unitNamed(const QString& name);

// Empty for a unit that is not known.
std::optional<double> metresIn(const QString& unit);
std::optional<double> secondsIn(const QString& unit);

/// Empty unless it is a finite number above 0.
std::optional<double> positiveNumber(double value);

/// Pixels to a unit, as TIFF, PNG, JPEG and BMP store them.
struct Density {
    /// The first three are numbered as in JFIF.
    enum class Unit { None, Inch, Centimetre, Metre };

    // The nearest that a format can store. Without a unit where none comes close.
    static Density forJfif(const PixelSize& size);
    static Density forPng(const PixelSize& size);

    /// Whether it is missing, or one that programs write when they know of none.
    bool isDefault() const;
    /// Empty for a default, and without a unit.
    std::optional<PixelSize> pixelSize() const;

    double x = 1;
    double y = 1;
    Unit unit = Unit::None;

    bool operator==(const Density&) const = default;
};

/// The densities of PNG and JPEG are whole numbers, and know neither z nor the unit, so a comment holds the exact size.
constexpr const char* pixelSizeKeyword = "Pixelscope pixel size";

/// The keyword, `separator`, and the size.
QByteArray pixelSizeComment(const PixelSize& size, char separator);
std::optional<PixelSize> pixelSizeInComment(QByteArrayView comment);

} // namespace pixelscope::io
