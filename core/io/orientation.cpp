#include "core/io/orientation.h"

#include "core/io/rows.h"

namespace pixelscope::io {

Orientation Orientation::fromTag(std::uint64_t tag) {
    return {.flipX = tag == 2 || tag == 3 || tag == 7 || tag == 8,
            .flipY = tag == 3 || tag == 4 || tag == 6 || tag == 7,
            .transpose = tag >= 5 && tag <= 8};
}

Layout Orientation::upright(const Layout& stored) const {
    return transpose ? stored.resized(stored.height, stored.width) : stored;
}

Region Orientation::storedRegion(const Region& region, const Layout& stored) const {
    const Region flipped = transpose ? Region{region.y, region.x, region.height, region.width} : region;
    return {flipX ? stored.width - flipped.right() : flipped.x, flipY ? stored.height - flipped.bottom() : flipped.y,
            flipped.width, flipped.height};
}

void Orientation::place(const Image& block, const Region& region, Canvas& whole) const {
    const Layout stored = upright(whole.layout());
    const std::size_t pixelBytes = stored.pixelBytes();
    const auto pixelStep = static_cast<std::ptrdiff_t>(pixelBytes);
    const auto target = [&](int x, int y) {
        x = flipX ? stored.width - 1 - region.x - x : region.x + x;
        y = flipY ? stored.height - 1 - region.y - y : region.y + y;
        return transpose ? whole.row<std::byte>(x) + y * pixelStep : whole.row<std::byte>(y) + x * pixelStep;
    };
    if (!transpose) {
        for (int y = 0; y < region.height; ++y) {
            copyStrided({block.row<std::byte>(y), pixelStep}, {target(0, y), flipX ? -pixelStep : pixelStep},
                        pixelBytes, region.width);
        }
        return;
    }
    // Columns are read a few rows at a time, so that those rows stay in the cache from one column to the next.
    constexpr int rowsAtOnce = 128;
    for (int y = 0; y < region.height; y += rowsAtOnce) {
        for (int x = 0; x < region.width; ++x) {
            copyStrided({block.row<std::byte>(y) + x * pixelStep, block.layout().rowBytes()},
                        {target(x, y), flipY ? -pixelStep : pixelStep}, pixelBytes,
                        std::min(rowsAtOnce, region.height - y));
        }
    }
}

} // namespace pixelscope::io
