#pragma once

#include <QByteArray>

#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

namespace pixelscope::io {

/// The whole number that up to eight bytes spell.
std::uint64_t numberFrom(QByteArrayView bytes, std::endian order);

/// A file seen as memory, for a codec that takes its input in one piece.
class Mapping {
public:
    virtual ~Mapping() = default;
    virtual void* start() const = 0;

    /// Gives back the memory of what has been read so far. The bytes stay readable.
    virtual void shed() = 0;
};

/// Bytes that any thread may read at any offset. Reading past the end throws truncatedFault().
class ByteSource {
public:
    virtual ~ByteSource() = default;
    virtual std::uint64_t size() const = 0;

    /// Null where that is not possible.
    virtual std::unique_ptr<Mapping> map() const { return nullptr; }

    bool holds(std::uint64_t offset, std::uint64_t count) const { return offset <= size() && count <= size() - offset; }
    void require(std::uint64_t offset, std::uint64_t count) const;
    void read(std::uint64_t offset, void* to, std::size_t count) const;
    QByteArray bytes(std::uint64_t offset, std::uint64_t count) const;
    std::uint64_t number(std::uint64_t offset, int count, std::endian order) const;

    /// Reads fewer bytes at the end, and returns how many.
    std::size_t readSome(std::uint64_t offset, void* to, std::size_t count) const;

private:
    virtual void fetch(std::uint64_t offset, void* to, std::size_t count) const = 0;
};

/// Does not own its bytes.
class MemorySource : public ByteSource {
public:
    explicit MemorySource(QByteArrayView bytes) : bytes_(bytes) {}
    std::uint64_t size() const override { return static_cast<std::uint64_t>(bytes_.size()); }

private:
    void fetch(std::uint64_t offset, void* to, std::size_t count) const override;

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
    int take();

private:
    bool refill();

    const ByteSource& source_;
    std::uint64_t position_;
    std::uint64_t start_ = 0;
    std::vector<std::uint8_t> buffer_;
};

} // namespace pixelscope::io
