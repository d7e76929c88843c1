#include "core/io/rows.h"

#include <QtEndian>

#include <cstring>

namespace pixelscope::io {
namespace {

template <std::size_t ItemBytes>
void copyItems(Strided<const std::byte> from, Strided<std::byte> to, int count) {
    for (int index = 0; index < count; ++index) {
        std::memcpy(to.first + index * to.step, from.first + index * from.step, ItemBytes);
    }
}

template <class T>
int greatestOf(const T* samples, std::size_t count) {
    T greatest = 0;
    for (std::size_t index = 0; index < count; ++index) {
        greatest = std::max(greatest, samples[index]);
    }
    return greatest;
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

void swapBigEndian16(const std::byte* from, std::byte* to, std::size_t count) {
    qFromBigEndian<quint16>(from, static_cast<qsizetype>(count), to);
}

int greatestSample(const std::byte* samples, SampleType type, std::size_t count) {
    return type == SampleType::U8 ? greatestOf(reinterpret_cast<const std::uint8_t*>(samples), count)
                                  : greatestOf(reinterpret_cast<const std::uint16_t*>(samples), count);
}

int rowsPerBand(std::size_t rowBytes) {
    constexpr std::size_t bandBytes = std::size_t{3} << 20;
    return static_cast<int>(std::clamp<std::size_t>(bandBytes / rowBytes, 1, maxSide));
}

} // namespace pixelscope::io
