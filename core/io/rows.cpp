#include "core/io/rows.h"

namespace pixelscope::io {
namespace {

/// Has a loop for each of the sizes, in which the copy of an item is no call, and a last one for all others.
template <std::size_t Size = 0, std::size_t... Others>
void copyItems(Strided<const std::byte> from, Strided<std::byte> to, std::size_t itemBytes, int count) {
    if (Size == 0 || itemBytes == Size) {
        for (int index = 0; index < count; ++index) {
            std::memcpy(to.first + index * to.step, from.first + index * from.step, Size == 0 ? itemBytes : Size);
        }
    } else {
        copyItems<Others...>(from, to, itemBytes, count);
    }
}

} // namespace

void copyStrided(Strided<const std::byte> from, Strided<std::byte> to, std::size_t itemBytes, int count) {
    if (from.step == to.step && from.step == static_cast<std::ptrdiff_t>(itemBytes)) {
        std::memcpy(to.first, from.first, itemBytes * static_cast<std::size_t>(count));
    } else {
        copyItems<1, 2, 3, 4, 6, 12>(from, to, itemBytes, count);
    }
}

int greatestSample(const std::byte* samples, SampleType type, std::size_t count) {
    return withSampleType(type, [&]<class T>(T greatest) {
        for (const T sample : std::span(reinterpret_cast<const T*>(samples), count)) {
            greatest = std::max(greatest, sample);
        }
        return static_cast<int>(greatest);
    });
}

Region Orientation::storedRegion(const Region& region, const Layout& stored) const {
    const Region flipped = transpose ? Region{region.y, region.x, region.height, region.width} : region;
    return {flipX ? stored.width - flipped.right() : flipped.x, flipY ? stored.height - flipped.bottom() : flipped.y,
            flipped.width, flipped.height};
}

void Orientation::place(const Image& block, Point from, const Region& region, Canvas& whole) const {
    const Layout stored = upright(whole.layout());
    const std::size_t pixelBytes = stored.pixelBytes();
    const auto pixelStep = static_cast<std::ptrdiff_t>(pixelBytes);
    const auto target = [&](int x, int y) {
        x = flipX ? stored.width - 1 - region.x - x : region.x + x;
        y = flipY ? stored.height - 1 - region.y - y : region.y + y;
        return transpose ? whole.row<std::byte>(x) + y * pixelStep : whole.row<std::byte>(y) + x * pixelStep;
    };
    const auto source = [&](int x, int y) { return block.row<std::byte>(from.y + y) + (from.x + x) * pixelStep; };
    if (!transpose) {
        for (int y = 0; y < region.height; ++y) {
            copyStrided({source(0, y), pixelStep}, {target(0, y), flipX ? -pixelStep : pixelStep}, pixelBytes,
                        region.width);
        }
        return;
    }
    // Columns are read a few rows at a time, so that those rows stay in the cache from one column to the next.
    constexpr int rowsAtOnce = 128;
    for (int y = 0; y < region.height; y += rowsAtOnce) {
        for (int x = 0; x < region.width; ++x) {
            copyStrided({source(x, y), block.layout().rowBytes()}, {target(x, y), flipY ? -pixelStep : pixelStep},
                        pixelBytes, std::min(rowsAtOnce, region.height - y));
        }
    }
}

} // namespace pixelscope::io
