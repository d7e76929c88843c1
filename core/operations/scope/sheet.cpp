#include "core/operations/scope/sheet.h"

#include <QMap>

#include <cmath>

namespace pixelscope {
namespace {

constexpr double glyphHeight = 12;

/// Strokes, with commas between them. A point is two hex digits, x and then y from the top. A stroke bends towards
/// its inner points, and has a corner where one is repeated.
QString glyphOf(QChar letter) {
    static const QMap<QChar, QString> glyphs{
        {u'0', "40 80 8c 0c 00 40"},
        {u'1', "03 40 40 4c"},
        {u'2', "03 00 80 85 0c 0c 8c"},
        {u'3', "02 10 70 76 36,36 86 8c 1c 0a"},
        {u'4', "6c 60 60 09 09 89"},
        {u'5', "70 10 10 15 15 84 8c 1c 0a"},
        {u'6', "60 00 08,45 85 8c 0c 05 45"},
        {u'7', "00 80 80 3c"},
        {u'8', "40 70 76 16 10 40,46 86 8c 0c 06 46"},
        {u'9', "2c 8c 84,40 80 87 07 00 40"},
        {u'.', "0b 0c"},
        {u'-', "07 57"},
        {u'+', "07 67,34 3a"},
        {u'B', "06 36 76 70 30 00 00 0c 0c 3c 8c 86 36"},
        {u'C', "92 80 00 0c 8c 9a"},
        {u'E', "70 00 00 0c 0c 7c,06 66"},
        {u'G', "92 80 00 0c 9c 97 97 57"},
        {u'I', "00 0c"},
        {u'K', "00 0c,80 07,35 8c"},
        {u'M', "0c 00 00 5a 5a a0 a0 ac"},
        {u'N', "0c 00 00 8c 8c 80"},
        {u'R', "0c 00 00 30 80 87 37 07 07,47 8c"},
        {u'S', "82 70 00 05 87 8c 1c 0a"},
        {u'Y', "00 47 47 80,47 4c"},
    };
    return glyphs.value(letter);
}

/// A quadratic B-spline from the first point to the last.
std::vector<QPointF> bentThrough(const std::vector<QPointF>& guides) {
    constexpr int steps = 6;
    std::vector points{guides.front()};
    for (std::size_t index = 1; index + 1 < guides.size(); ++index) {
        const QPointF from = points.back();
        const QPointF to = index + 2 == guides.size() ? guides.back() : (guides[index] + guides[index + 1]) / 2;
        for (int step = 1; step <= steps; ++step) {
            const double along = 1.0 * step / steps;
            points.push_back((1 - along) * (1 - along) * from + 2 * along * (1 - along) * guides[index] +
                             along * along * to);
        }
    }
    points.push_back(guides.back());
    return points;
}

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF way = to - from;
    const double along = QPointF::dotProduct(point - from, way) / std::max(1e-9, QPointF::dotProduct(way, way));
    const QPointF gap = point - from - std::clamp(along, 0.0, 1.0) * way;
    return std::sqrt(QPointF::dotProduct(gap, gap));
}

} // namespace

Sheet::Sheet(int width, int height, const Ink& ground) : canvas_({width, height, 3}) {
    std::fill_n(canvas_.row<std::uint8_t>(0), canvas_.layout().rowBytes(), 0);
    for (int x = 0; x < width; ++x) {
        add(x, 0, ground);
    }
    for (int y = 1; y < height; ++y) {
        std::copy_n(canvas_.row<std::uint8_t>(0), canvas_.layout().rowBytes(), canvas_.row<std::uint8_t>(y));
    }
}

void Sheet::stroke(const std::vector<QPointF>& points, double width, const Ink& ink, double opacity) {
    const double reach = (width + 1) / 2;
    const auto pixelsAlong = [reach](double from, double to, int size) {
        return std::pair(std::max(0, static_cast<int>(std::min(from, to) - reach)),
                         std::min(size, static_cast<int>(std::max(from, to) + reach + 1)));
    };
    // Where segments meet, a pixel takes only the greatest cover.
    std::vector<std::pair<std::uint8_t*, double>> covers;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const QPointF from = points[index - 1];
        const QPointF to = points[index];
        const auto [left, right] = pixelsAlong(from.x(), to.x(), canvas_.layout().width);
        const auto [top, bottom] = pixelsAlong(from.y(), to.y(), canvas_.layout().height);
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                if (const double cover = reach - distanceToSegment({x + 0.5, y + 0.5}, from, to); cover > 0) {
                    covers.emplace_back(canvas_.row<std::uint8_t>(y) + std::ptrdiff_t{3} * x, std::min(cover, 1.0));
                }
            }
        }
    }
    std::ranges::sort(covers, std::greater());
    for (const std::uint8_t* last = nullptr; const auto& [pixel, cover] : covers) {
        if (std::exchange(last, pixel) != pixel) {
            std::transform(ink.begin(), ink.end(), pixel, pixel, [share = opacity * cover](double part, double under) {
                return static_cast<std::uint8_t>(std::lround(std::lerp(under, 255 * part, share)));
            });
        }
    }
}

void Sheet::write(const QString& text, QPointF centre, double capitalHeight, const Ink& ink) {
    constexpr double gap = 3.5;
    std::vector<std::vector<QPointF>> strokes;
    double right = -gap;
    for (const QChar letter : text.toUpper()) {
        const double left = right + gap;
        for (const QString& stroke : glyphOf(letter).split(u',', Qt::SkipEmptyParts)) {
            std::vector<QPointF> guides;
            for (const char point : QByteArray::fromHex(stroke.toLatin1())) {
                guides.emplace_back(left + (point >> 4 & 15), point & 15);
                right = std::max(right, guides.back().x());
            }
            strokes.push_back(bentThrough(guides));
        }
    }
    for (std::vector<QPointF>& points : strokes) {
        for (QPointF& point : points) {
            point = centre + (point - QPointF(right, glyphHeight) / 2) * capitalHeight / glyphHeight;
        }
        stroke(points, capitalHeight / 8, ink);
    }
}

} // namespace pixelscope
