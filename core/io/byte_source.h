#pragma once

#include "core/io/file_fault.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <memory>
#include <vector>

namespace pixelscope::io {

/// The whole number that up to eight bytes spell.
inline std::uint64_t numberFrom(QByteArrayView bytes, std::endian order) {
    std::uint64_t number = 0;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        number = number << 8 | static_cast<std::uint8_t>(bytes[order == std::endian::big ? at : bytes.size() - 1 - at]);
    }
    return number;
}

/// A file seen as memory, for a codec that takes its input in one piece.
class Mapping {
public:
    virtual ~Mapping() = default;
    virtual void* start() const = 0;

    /// Only `body` may read the memory, which is given back afterwards. Throws FileFault if the file has shrunk.
    virtual void use(const std::function<void()>& body) = 0;
};

/// Bytes that any thread may read at any offset. Reading past the end throws truncatedFault().
class ByteSource {
public:
    virtual ~ByteSource() = default;
    virtual std::uint64_t size() const = 0;

    /// Null where that is not possible.
    virtual std::unique_ptr<Mapping> map() const { return nullptr; }

    bool holds(std::uint64_t offset, std::uint64_t count) const { return offset <= size() && count <= size() - offset; }
    void require(std::uint64_t offset, std::uint64_t count) const {
        if (!holds(offset, count)) {
            throw truncatedFault();
        }
    }

    void read(std::uint64_t offset, void* to, std::size_t count) const {
        require(offset, count);
        fetch(offset, to, count);
    }

    QByteArray bytes(std::uint64_t offset, std::uint64_t count) const {
        require(offset, count);
        QByteArray bytes(static_cast<qsizetype>(count), Qt::Uninitialized);
        fetch(offset, bytes.data(), count);
        return bytes;
    }

    std::uint64_t number(std::uint64_t offset, int count, std::endian order) const {
        return numberFrom(bytes(offset, static_cast<std::uint64_t>(count)), order);
    }

    /// Reads fewer bytes at the end, and returns how many.
    std::size_t readSome(std::uint64_t offset, void* to, std::size_t count) const {
        if (offset >= size()) {
            return 0;
        }
        count = std::min<std::uint64_t>(count, size() - offset);
        fetch(offset, to, count);
        return count;
    }

private:
    virtual void fetch(std::uint64_t offset, void* to, std::size_t count) const = 0;
};

/// Does not own its bytes.
class MemorySource : public ByteSource {
public:
    explicit MemorySource(QByteArrayView bytes) : bytes_(bytes) {}
    std::uint64_t size() const override { return static_cast<std::uint64_t>(bytes_.size()); }

private:
    void fetch(std::uint64_t offset, void* to, std::size_t count) const override {
        std::copy_n(bytes_.data() + offset, count, static_cast<char*>(to));
    }

    QByteArrayView bytes_;
};

/// Reads a source byte by byte, through a buffer.
class ByteCursor {
public:
    ByteCursor(const ByteSource& source, std::uint64_t position) : source_(source), position_(position) {}

    std::uint64_t position() const { return position_; }
    void seek(std::uint64_t position) { position_ = position; }
    void skip(std::uint64_t count) { position_ += count; }

    /// -1 at the end.
    int peek() { return position_ - start_ < buffer_.size() || refill() ? buffer_[position_ - start_] : -1; }

    /// Throws truncatedFault() at the end.
    int take() {
        const int byte = peek();
        if (byte < 0) {
            throw truncatedFault();
        }
        ++position_;
        return byte;
    }

private:
    bool refill() {
        constexpr std::size_t bufferBytes = 16 << 10;
        start_ = position_;
        buffer_.resize(bufferBytes);
        buffer_.resize(source_.readSome(start_, buffer_.data(), buffer_.size()));
        return !buffer_.empty();
    }

    const ByteSource& source_;
    std::uint64_t position_;
    std::uint64_t start_ = 0;
    std::vector<std::uint8_t> buffer_;
};

} // namespace pixelscope::io
