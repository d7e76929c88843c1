#include "core/operations/measure/coverage.h"

#include "core/operations/counts.h"

#include <cmath>

namespace pixelscope {
namespace {

/// Coordinates are whole numbers of this part of a pixel. They have 52 bits, so a product of two fits.
constexpr Int128 unitsPerPixel = 1'000'000'000;

Int128 inUnits(double coordinate) {
    return std::llround(coordinate * static_cast<double>(unitsPerPixel));
}

Int128 centreOf(int pixel) {
    return pixel * unitsPerPixel + unitsPerPixel / 2;
}

/// The first pixel whose centre lies beyond the place `units / divisor`.
int firstPixelAfter(Int128 units, Int128 divisor = 1) {
    const Int128 dividend = units - divisor * unitsPerPixel / 2;
    const Int128 step = divisor * unitsPerPixel;
    return static_cast<int>(dividend / step + (dividend % step >= 0 ? 1 : 0));
}

/// Whether a/b < c/d, for numbers whose products would overflow. None is negative.
bool isSmallerFraction(Int128 a, Int128 b, Int128 c, Int128 d) {
    if (a / b != c / d) {
        return a / b < c / d;
    }
    return c % d != 0 && (a % b == 0 || isSmallerFraction(d, c % d, b, a % b));
}

/// The first of `from`..`to` that passes a test which all later ones pass too; `to` is not tested.
int firstPassing(int from, int to, const auto& test) {
    while (from < to) {
        if (const int middle = from + (to - from) / 2; test(middle)) {
            to = middle;
        } else {
            from = middle + 1;
        }
    }
    return from;
}

/// For each row of a region, the pixels at which runs begin and end, in any order.
using Crossings = std::vector<std::vector<int>>;

Crossings polygonCrossings(const std::vector<QPointF>& corners, const Region& region) {
    Crossings rows(static_cast<std::size_t>(region.height));
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const auto [top, bottom] = std::ranges::minmax(corners[index], corners[(index + 1) % corners.size()], {},
                                                       [](QPointF at) { return at.y(); });
        const Int128 x0 = inUnits(top.x());
        const Int128 y0 = inUnits(top.y());
        const Int128 dx = inUnits(bottom.x()) - x0;
        const Int128 dy = inUnits(bottom.y()) - y0;
        const int end = std::min(region.bottom(), firstPixelAfter(y0 + dy));
        for (int y = std::max(region.y, firstPixelAfter(y0)); y < end; ++y) {
            rows.data()[y - region.y].push_back(firstPixelAfter(x0 * dy + (centreOf(y) - y0) * dx, dy));
        }
    }
    return rows;
}

Crossings ellipseCrossings(QPointF topLeft, QPointF bottomRight, const Region& region) {
    const Int128 left = inUnits(topLeft.x());
    const Int128 top = inUnits(topLeft.y());
    const Int128 width = inUnits(bottomRight.x()) - left;
    const Int128 height = inUnits(bottomRight.y()) - top;
    const int middle = std::clamp(firstPixelAfter(2 * left + width, 2), region.x, region.right());
    Crossings rows;
    for (int y = region.y; y < region.bottom(); ++y) {
        const Int128 dy = 2 * (centreOf(y) - top) - height;
        const auto isInside = [&](int x) {
            const Int128 dx = 2 * (centreOf(x) - left) - width;
            return isSmallerFraction(dx * dx, width * width, height * height - dy * dy, height * height);
        };
        rows.push_back(
            {firstPassing(region.x, middle, isInside), firstPassing(middle, region.right(), std::not_fn(isInside))});
    }
    return rows;
}

} // namespace

Region pixelsAround(const Shape& area) {
    const auto [left, right] = std::ranges::minmax(area.points, {}, [](QPointF at) { return at.x(); });
    const auto [top, bottom] = std::ranges::minmax(area.points, {}, [](QPointF at) { return at.y(); });
    const auto pixel = [](double coordinate) { return firstPixelAfter(inUnits(coordinate)); };
    return {pixel(left.x()), pixel(top.y()), pixel(right.x()) - pixel(left.x()), pixel(bottom.y()) - pixel(top.y())};
}

std::vector<Region> coveredRuns(const Shape& area, const Region& bounds) {
    const Region region = pixelsAround(area).intersected(bounds);
    if (region.empty()) {
        return {};
    }
    const auto [left, right] = std::minmax({area.points.front().x(), area.points.back().x()});
    const auto [top, bottom] = std::minmax({area.points.front().y(), area.points.back().y()});
    Crossings rows = area.kind == Shape::Kind::Polygon ? polygonCrossings(area.points, region)
                     : area.kind == Shape::Kind::Ellipse
                         ? ellipseCrossings({left, top}, {right, bottom}, region)
                         : Crossings(static_cast<std::size_t>(region.height), {region.x, region.right()});
    std::vector<Region> runs;
    for (int y = region.y; std::vector<int> & row : rows) {
        std::ranges::sort(row);
        for (std::size_t index = 0; index + 1 < row.size(); index += 2) {
            if (const Region run = Region{row[index], y, row[index + 1] - row[index], 1}.intersected(region);
                !run.empty()) {
                runs.push_back(run);
            }
        }
        ++y;
    }
    return runs;
}

} // namespace pixelscope
