#include "core/io/palette.h"

#include "core/io/file_fault.h"
#include "core/support/tr.h"

#include <algorithm>
#include <cstring>

namespace pixelscope::io {

int Palette::channels() const {
    const auto isGrey = [](const auto& entry) { return entry[0] == entry[1] && entry[1] == entry[2]; };
    return std::ranges::all_of(entries, isGrey) ? 1 : 3;
}

template <class Index>
void Palette::lookUp(const Index* indices, std::size_t step, int count, int channels, RowTarget to) const {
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

template void Palette::lookUp(const std::uint8_t*, std::size_t, int, int, RowTarget) const;
template void Palette::lookUp(const std::uint16_t*, std::size_t, int, int, RowTarget) const;

} // namespace pixelscope::io
