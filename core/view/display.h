#pragma once

#include "core/ops/histogram.h"

namespace pixelscope {

/// The stored values that are shown as black and as white.
struct DisplayRange {
    double low = 0;
    double high = 255;
    bool operator==(const DisplayRange&) const = default;
};

enum class ColourMap { None, Heat, Diverging };

/// How samples become colours on a screen. It never changes the data.
struct Display {
    DisplayRange range = {};
    std::optional<int> channel = {}; ///< shown alone, as grey
    ColourMap map = ColourMap::None;
    bool markClipped = false; ///< red at or above the range, blue at or below it
    bool operator==(const Display&) const = default;
};

DisplayRange fullRange(const Layout& layout);

/// Leaves out the most extreme thousandth of the samples at each end.
DisplayRange autoRange(const Histogram& histogram);

/// For a difference whose "none" is `zero`: from there up, or evenly about it. Only samples that differ count.
DisplayRange autoRange(const Histogram& histogram, double zero, bool twoSided);

/// Whether the full range would show this image too dark or not at all: 12-bit data in 16 bits, or floats beyond 0..1.
bool needsAutoRange(const Histogram& histogram);

/// 0xAARRGGBB, from the low end of the range to the high.
using Palette = std::array<std::uint32_t, 256>;
Palette paletteOf(ColourMap map);

} // namespace pixelscope
