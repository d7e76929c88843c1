#pragma once

#include "core/image/image.h"

#include <QPointF>

namespace pixelscope {

/// Red, green and blue, from 0 to 1.
using Ink = std::array<float, 3>;

/// An 8-bit RGB picture with smooth lines and a few letters, for programs that have no toolkit to paint with.
/// Pixel (x, y) has its centre at (x + ½, y + ½), and what lies outside is left out.
class Sheet {
public:
    Sheet(int width, int height, const Ink& ground);

    /// Lights a pixel up, as a beam would. It must lie inside.
    void add(int x, int y, const Ink& light) {
        std::uint8_t* sample = canvas_.row<std::uint8_t>(y) + std::ptrdiff_t{3} * x;
        for (const float part : light) {
            *sample = static_cast<std::uint8_t>(std::min(255.F, static_cast<float>(*sample) + 255 * part));
            ++sample;
        }
    }
    void stroke(const std::vector<QPointF>& points, double width, const Ink& ink, double opacity = 1);
    /// Knows the digits, the signs of a number, and the capitals that the scopes need.
    void write(const QString& text, QPointF centre, double capitalHeight, const Ink& ink);

    Image image() const { return canvas_.image(); }

private:
    Canvas canvas_;
};

} // namespace pixelscope
