#pragma once

#include "core/view/display.h"

namespace pixelscope {

/// The least and the greatest sample of each small block, so that a view from afar need not read them all.
struct Extremes {
    static constexpr int blockSide = 4;

    Image lowest;
    Image highest;
};

Extremes extremesOf(const Image& image);

/// Colours each pixel of a rendered tile under which any shown sample lies at or beyond an end of the range: red for
/// the high end, blue for the low one, and yellow for both. `zoomed` is the bounds that the tile is a part of.
void markClipped(const Image& image, const Extremes& extremes, const Display& display, double zoom,
                 const Region& zoomed, const Region& tile, std::span<std::uint32_t> out);

} // namespace pixelscope
