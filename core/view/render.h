#pragma once

#include "core/image/image.h"
#include "core/support/progress.h"
#include "core/view/display.h"

#include <bit>
#include <cmath>
#include <vector>

namespace pixelscope {

/// A picture at full size and at every halving of it, for drawing only.
struct Pyramid {
    std::vector<Picture> levels;

    /// For a difference, the value that means "none". Its halvings keep the sample furthest from that, where a mean
    /// would hide a lone pixel and cancel noise out.
    std::optional<float> zero;
};

Pyramid buildPyramid(const Picture& picture, std::optional<float> zero, const Progress& progress = {});

/// Of two samples, the one further from `zero`. NaN is furthest.
template <class T>
T furthest(T a, T b, float zero) {
    // Distances are compared by their bits, where NaN is greatest, and which leaves a loop no branch to mispredict.
    const auto from = [zero](T value) { return std::bit_cast<int>(std::abs(static_cast<float>(value) - zero)); };
    return from(b) > from(a) ? b : a;
}

/// The pixels that an image covers at `zoom` screen pixels to one of its own; never none.
Region zoomedBounds(const Layout& layout, double zoom);

/// Draws the part `tile` of the zoomed bounds as 0xAARRGGBB, not premultiplied, row after row.
/// Enlarged pixels stay squares, and a NaN is magenta.
void render(const Pyramid& pyramid, const Display& display, double zoom, const Region& tile,
            std::span<std::uint32_t> out);

} // namespace pixelscope
