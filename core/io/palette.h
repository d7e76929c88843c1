#pragma once

#include "core/io/decoder.h"

#include <array>
#include <span>
#include <vector>

namespace pixelscope::io {

struct Palette {
    /// Red, green, blue and alpha.
    std::vector<std::array<std::uint8_t, 4>> entries;

    /// 1 if it holds greys only, otherwise 3.
    int channels() const;

    /// Refuses an index past the last entry. `Index` has 8 or 16 bits; the indices lie `step` of them apart.
    template <class Index>
    void lookUp(const Index* indices, std::size_t step, int count, int channels, RowTarget to) const;
};

} // namespace pixelscope::io
