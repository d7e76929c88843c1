#pragma once

#include <QString>

#include <cstdint>

namespace pixelscope {

/// For people: six significant digits, a whole number in full, ∞, or a dash for NaN.
QString numberText(double value);
/// The same, but with NaN spelt out.
QString sampleText(double value);

QString countText(std::uint64_t count);
QString percentText(double share);
/// Three significant digits, and no unit.
QString roundedText(double value);

/// Whether it can be written in full, as an integer.
bool isWhole(double value);

} // namespace pixelscope
