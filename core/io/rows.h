#pragma once

#include "core/image/image.h"
#include "core/io/files.h"

#include <QtEndian>

#include <array>
#include <cstring>

namespace pixelscope::io {

/// Where a row of decoded pixels goes.
struct RowTarget {
    std::byte* colour;
    std::byte* alpha; ///< null where there is none, or it is not wanted
};

/// Items that lie `step` bytes apart: one band of a row, a column, a row from right to left.
template <class Byte>
struct Strided {
    template <class Step>
    Strided(Byte* firstItem, Step bytesApart) : first(firstItem), step(static_cast<std::ptrdiff_t>(bytesApart)) {}

    Byte* first;
    std::ptrdiff_t step;
};

/// Copies `count` items, each a sample or a pixel of `itemBytes`.
void copyStrided(Strided<const std::byte> from, Strided<std::byte> to, std::size_t itemBytes, int count);

/// Widens samples of 1..32 bits, packed with the most significant bit first.
template <class T>
void unpackBits(const std::byte* from, int bits, T* to, std::size_t count) {
    const std::uint64_t mask = (std::uint64_t{1} << bits) - 1;
    std::uint64_t window = 0;
    int held = 0;
    for (std::size_t index = 0; index < count; ++index) {
        for (; held < bits; held += 8) {
            window = window << 8 | std::to_integer<std::uint64_t>(*from++);
        }
        held -= bits;
        to[index] = static_cast<T>(window >> held & mask);
    }
}

/// Turns 16-bit samples from big-endian to this machine's order, or back. `from` and `to` may be the same.
inline void swapBigEndian16(const std::byte* from, std::byte* to, std::size_t count) {
    qFromBigEndian<quint16>(from, static_cast<qsizetype>(count), to);
}

template <class T>
T sampleNearest(double value) {
    return static_cast<T>(std::is_integral_v<T> ? value + 0.5 : value);
}

/// The greatest of `count` integer samples.
int greatestSample(const std::byte* samples, SampleType type, std::size_t count);

/// How many rows make a band: enough to outweigh the cost of handing it over, few enough to stay in the cache.
inline int rowsPerBand(std::size_t rowBytes) {
    constexpr std::size_t bandBytes = std::size_t{3} << 20;
    return static_cast<int>(std::clamp<std::size_t>(bandBytes / rowBytes, 1, maxSide));
}

struct Palette {
    /// Red, green, blue and alpha.
    std::vector<std::array<std::uint8_t, 4>> entries;

    /// Evenly from black to white.
    static Palette greys(int bits) {
        Palette palette;
        for (int level = 0, white = (1 << bits) - 1; level <= white; ++level) {
            const auto grey = static_cast<std::uint8_t>(level * 255 / white);
            palette.entries.push_back({grey, grey, grey, 255});
        }
        return palette;
    }

    /// 1 if it holds greys only, otherwise 3.
    int channels() const {
        const auto isGrey = [](const auto& entry) { return entry[0] == entry[1] && entry[1] == entry[2]; };
        return std::ranges::all_of(entries, isGrey) ? 1 : 3;
    }

    /// Refuses an index past the last entry. `Index` has 8 or 16 bits; the indices lie `step` of them apart.
    template <class Index>
    void lookUp(const Index* indices, std::size_t step, int count, int channels, RowTarget to) const {
        const std::span table = entries;
        for (std::size_t x = 0; x < static_cast<std::size_t>(count); ++x) {
            const std::size_t index = indices[x * step];
            if (index >= table.size()) {
                throw damagedFault(Tr::bilingual("a colour is missing from the palette"));
            }
            if (channels == 1) {
                to.colour[x] = std::byte{table[index][0]};
            } else {
                std::memcpy(to.colour + 3 * x, table[index].data(), 3);
            }
            if (to.alpha != nullptr) {
                to.alpha[x] = std::byte{table[index][3]};
            }
        }
    }
};

/// What makes a stored image upright: first the flips, then the exchange of x and y.
struct Orientation {
    bool flipX = false;
    bool flipY = false;
    bool transpose = false;

    /// From the TIFF and EXIF tag. Values outside 1..8 change nothing.
    static Orientation fromTag(std::uint64_t tag) {
        return {.flipX = tag == 2 || tag == 3 || tag == 7 || tag == 8,
                .flipY = tag == 3 || tag == 4 || tag == 6 || tag == 7,
                .transpose = tag >= 5 && tag <= 8};
    }

    Layout upright(const Layout& stored) const {
        return transpose ? stored.resized(stored.height, stored.width) : stored;
    }

    /// Where the pixels of an upright region lie in the stored image.
    Region storedRegion(const Region& region, const Layout& stored) const;

    /// Copies the stored `region`, which `block` holds at `from`, to its place in the upright image.
    void place(const Image& block, Point from, const Region& region, Canvas& whole) const;

    bool operator==(const Orientation&) const = default;
};

} // namespace pixelscope::io
