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

/// Where, in a tile of a zoomed image, any shown sample lies at or beyond an end of its range.
class ClippingMarks {
public:
    /// `zoomed` is the bounds that the tile is a part of.
    ClippingMarks(double zoom, const Region& zoomed, const Region& tile)
        : zoom_(zoom), zoomed_(zoomed), tile_(tile), marks_(static_cast<std::size_t>(tile.pixels())) {}

    void add(const Image& image, const Extremes& extremes, const Display& display);
    /// Red for the high end, blue for the low one, and yellow for both. From afar, a lone mark is made larger.
    void paint(std::span<std::uint32_t> out) const;

private:
    double zoom_;
    Region zoomed_;
    Region tile_;
    std::vector<std::uint8_t> marks_; ///< 1 for low, 2 for high
};

} // namespace pixelscope
