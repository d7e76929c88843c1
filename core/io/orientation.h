#pragma once

#include "core/image/image.h"

namespace pixelscope::io {

/// What makes a stored image upright: first the flips, then the exchange of x and y.
struct Orientation {
    bool flipX = false;
    bool flipY = false;
    bool transpose = false;

    /// From the TIFF and EXIF tag. Values outside 1..8 change nothing.
    static Orientation fromTag(std::uint64_t tag);

    Layout upright(const Layout& stored) const;

    /// Where the pixels of an upright region lie in the stored image.
    Region storedRegion(const Region& region, const Layout& stored) const;

    /// Copies the stored `region`, which `block` holds from its top left corner, to its place in the upright image.
    void place(const Image& block, const Region& region, Canvas& whole) const;

    bool operator==(const Orientation&) const = default;
};

} // namespace pixelscope::io
