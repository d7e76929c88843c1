#pragma once

#include "core/image/layout.h"

#include <cstddef>

namespace pixelscope::io {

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
void swapBigEndian16(const std::byte* from, std::byte* to, std::size_t count);

/// The greatest of `count` integer samples.
int greatestSample(const std::byte* samples, SampleType type, std::size_t count);

/// How many rows make a band: enough to outweigh the cost of handing it over, few enough to stay in the cache.
int rowsPerBand(std::size_t rowBytes);

} // namespace pixelscope::io
