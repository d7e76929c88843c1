#include "core/io/png_chunks.h"

#include "core/io/file_fault.h"

#include <array>

namespace pixelscope::io {

PngChunk PngChunk::at(const ByteSource& source, std::uint64_t offset) {
    const QByteArray header = source.bytes(offset, 8);
    PngChunk chunk{header.last(4), offset + 8, numberFrom(header.first(4), std::endian::big)};
    source.require(0, chunk.nextOffset());
    return chunk;
}

PngPixelStream::PngPixelStream(const ByteSource& source, std::uint64_t firstChunk)
    : source_(source), chunk_{{}, firstChunk - 4}, position_(chunk_.end()), buffer_(std::size_t{256} << 10) {
    if (inflateInit(&stream_) != Z_OK) {
        throw std::bad_alloc();
    }
}

PngPixelStream::~PngPixelStream() {
    inflateEnd(&stream_);
}

void PngPixelStream::refill() {
    if (position_ == chunk_.end()) {
        chunk_ = PngChunk::at(source_, chunk_.nextOffset());
        if (chunk_.type != "IDAT") {
            throw truncatedFault();
        }
        position_ = chunk_.start;
        crc_ = crc32(0, reinterpret_cast<const Bytef*>(chunk_.type.constData()), 4);
    }
    stream_.next_in = buffer_.data();
    stream_.avail_in = static_cast<uInt>(std::min<std::uint64_t>(buffer_.size(), chunk_.end() - position_));
    source_.read(position_, buffer_.data(), stream_.avail_in);
    position_ += stream_.avail_in;
    crc_ = crc32(crc_, buffer_.data(), stream_.avail_in);
    if (position_ == chunk_.end() && crc_ != source_.number(position_, 4, std::endian::big)) {
        throw damagedFault("IDAT, CRC");
    }
}

bool PngPixelStream::inflateInto(std::byte* to, std::size_t count) {
    stream_.next_out = reinterpret_cast<Bytef*>(to);
    stream_.avail_out = static_cast<uInt>(count);
    while (stream_.avail_out > 0) {
        const int status = inflate(&stream_, Z_NO_FLUSH);
        if (status == Z_STREAM_END) {
            return false;
        }
        if (status == Z_MEM_ERROR) {
            throw std::bad_alloc();
        }
        if (status == Z_BUF_ERROR) {
            refill();
        } else if (status != Z_OK) {
            throw damagedFault(QStringLiteral("IDAT, ") + (stream_.msg != nullptr ? stream_.msg : zError(status)));
        }
    }
    return true;
}

void PngPixelStream::read(std::byte* to, std::size_t count) {
    inflateInto(to, count);
    if (stream_.avail_out > 0) {
        throw truncatedFault();
    }
}

void PngPixelStream::finish() {
    std::array<std::byte, 4096> surplus{};
    while (inflateInto(surplus.data(), surplus.size())) {
    }
    while (position_ < chunk_.end()) {
        refill();
    }
}

} // namespace pixelscope::io
