#pragma once

#include "core/view/clipping.h"

#include <vector>

namespace pixelscope {

/// A picture at full size and at every halving of it, for drawing only.
struct Pyramid {
    std::vector<Picture> levels;

    /// For a difference, the value that means "none". Its halvings keep the sample furthest from that, where a mean
    /// would hide a lone pixel and cancel noise out.
    std::optional<float> zero;
    Extremes extremes;
};

Pyramid buildPyramid(const Picture& picture, std::optional<float> zero, const Progress& progress = {});

/// The pixels that an image covers at `zoom` screen pixels to one of its own; never none.
Region zoomedBounds(const Layout& layout, double zoom);

/// Draws the part `tile` of the zoomed bounds as 0xAARRGGBB, not premultiplied, row after row.
/// Enlarged pixels stay squares, and a NaN is magenta.
void render(const Pyramid& pyramid, const Display& display, double zoom, const Region& tile,
            std::span<std::uint32_t> out);

/// The same for the sum of the channels that show, each in its colour. There is a pyramid, or null, for each look.
void renderComposite(std::span<const std::shared_ptr<const Pyramid>> channels, const Display& display, double zoom,
                     const Region& tile, std::span<std::uint32_t> out);

} // namespace pixelscope
