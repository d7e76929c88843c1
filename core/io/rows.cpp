#include "core/io/rows.h"

namespace pixelscope::io {
namespace {

template <std::size_t ItemBytes>
void copyItems(Strided<const std::byte> from, Strided<std::byte> to, int count) {
    for (int index = 0; index < count; ++index) {
        std::memcpy(to.first + index * to.step, from.first + index * from.step, ItemBytes);
    }
}

} // namespace

void copyStrided(Strided<const std::byte> from, Strided<std::byte> to, std::size_t itemBytes, int count) {
    if (from.step == to.step && from.step == static_cast<std::ptrdiff_t>(itemBytes)) {
        std::memcpy(to.first, from.first, itemBytes * static_cast<std::size_t>(count));
        return;
    }
    switch (itemBytes) {
    case 1:
        return copyItems<1>(from, to, count);
    case 2:
        return copyItems<2>(from, to, count);
    case 3:
        return copyItems<3>(from, to, count);
    case 4:
        return copyItems<4>(from, to, count);
    case 6:
        return copyItems<6>(from, to, count);
    default:
        Q_ASSERT(itemBytes == 12);
        return copyItems<12>(from, to, count);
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
