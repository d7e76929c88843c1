#pragma once

#include "core/image/layout.h"

#include <vector>

namespace pixelscope {

inline Region boundsOfBoth(const Region& a, const Region& b) {
    const int left = std::min(a.x, b.x);
    const int top = std::min(a.y, b.y);
    return {left, top, std::max(a.right(), b.right()) - left, std::max(a.bottom(), b.bottom()) - top};
}

/// The differing pixels of a small square.
struct DiffCell {
    double error = 0; ///< the sum of their squares
    int pixels = 0;
    Region bounds = {};

    void add(const DiffCell& other) {
        if (other.pixels > 0) {
            *this = {error + other.error, pixels + other.pixels,
                     pixels == 0 ? other.bounds : boundsOfBoth(bounds, other.bounds)};
        }
    }
};

/// Rows of cells, of which one without a difference may be empty.
using DiffCells = std::vector<std::vector<DiffCell>>;

/// Up to ten rectangles that do not overlap, the one with the greatest error first.
std::vector<Region> worstAreasIn(DiffCells cells);

} // namespace pixelscope
