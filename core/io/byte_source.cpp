#include "core/io/byte_source.h"

#include "core/io/file_fault.h"

#include <algorithm>

namespace pixelscope::io {

std::uint64_t numberFrom(QByteArrayView bytes, std::endian order) {
    std::uint64_t number = 0;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        number = number << 8 | static_cast<std::uint8_t>(bytes[order == std::endian::big ? at : bytes.size() - 1 - at]);
    }
    return number;
}

void ByteSource::require(std::uint64_t offset, std::uint64_t count) const {
    if (!holds(offset, count)) {
        throw truncatedFault();
    }
}

void ByteSource::read(std::uint64_t offset, void* to, std::size_t count) const {
    require(offset, count);
    fetch(offset, to, count);
}

QByteArray ByteSource::bytes(std::uint64_t offset, std::uint64_t count) const {
    require(offset, count);
    QByteArray bytes(static_cast<qsizetype>(count), Qt::Uninitialized);
    fetch(offset, bytes.data(), count);
    return bytes;
}

std::uint64_t ByteSource::number(std::uint64_t offset, int count, std::endian order) const {
    return numberFrom(bytes(offset, static_cast<std::uint64_t>(count)), order);
}

std::size_t ByteSource::readSome(std::uint64_t offset, void* to, std::size_t count) const {
    if (offset >= size()) {
        return 0;
    }
    count = std::min<std::uint64_t>(count, size() - offset);
    fetch(offset, to, count);
    return count;
}

void MemorySource::fetch(std::uint64_t offset, void* to, std::size_t count) const {
    std::copy_n(bytes_.data() + offset, count, static_cast<char*>(to));
}

int ByteCursor::take() {
    const int byte = peek();
    if (byte < 0) {
        throw truncatedFault();
    }
    ++position_;
    return byte;
}

bool ByteCursor::refill() {
    constexpr std::size_t bufferBytes = 16 << 10;
    start_ = position_;
    buffer_.resize(bufferBytes);
    buffer_.resize(source_.readSome(start_, buffer_.data(), buffer_.size()));
    return !buffer_.empty();
}

} // namespace pixelscope::io
