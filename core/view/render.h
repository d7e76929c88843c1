#pragma once

#include "core/view/display.h"
#include "core/view/pyramid.h"

namespace pixelscope {

/// The pixels that an image covers at `zoom` screen pixels to one of its own; never none.
Region zoomedBounds(const Layout& layout, double zoom);

/// Draws the part `tile` of the zoomed bounds as 0xAARRGGBB, not premultiplied, row after row.
/// Enlarged pixels stay squares, and a NaN is magenta.
void render(const Pyramid& pyramid, const Display& display, double zoom, const Region& tile,
            std::span<std::uint32_t> out);

} // namespace pixelscope
