#include "core/io/png_chunks.h"

#include "core/io/file_fault.h"

#include <array>

#include <isa-l/crc.h>

namespace pixelscope::io {

PngChunk PngChunk::at(const ByteSource& source, std::uint64_t offset) {
    const QByteArray header = source.bytes(offset, 8);
    PngChunk chunk{header.last(4), offset + 8, numberFrom(header.first(4), std::endian::big)};
    source.require(0, chunk.nextOffset());
    return chunk;
}

PngPixelStream::PngPixelStream(const ByteSource& source, std::uint64_t firstChunk)
    : source_(source), chunk_{{}, firstChunk - 4}, position_(chunk_.end()), buffer_(std::size_t{256} << 10),
      stream_(std::make_unique<inflate_state>()) {
    isal_inflate_init(stream_.get());
    stream_->crc_flag = ISAL_ZLIB;
}

void PngPixelStream::refill() {
    if (position_ == chunk_.end()) {
        chunk_ = PngChunk::at(source_, chunk_.nextOffset());
        if (chunk_.type != "IDAT") {
            throw truncatedFault();
        }
        position_ = chunk_.start;
        crc_ = crc32_gzip_refl(0, reinterpret_cast<const std::uint8_t*>(chunk_.type.constData()), 4);
    }
    stream_->next_in = buffer_.data();
    stream_->avail_in = static_cast<std::uint32_t>(std::min<std::uint64_t>(buffer_.size(), chunk_.end() - position_));
    source_.read(position_, buffer_.data(), stream_->avail_in);
    position_ += stream_->avail_in;
    crc_ = crc32_gzip_refl(crc_, buffer_.data(), stream_->avail_in);
    if (position_ == chunk_.end() && crc_ != source_.number(position_, 4, std::endian::big)) {
        throw damagedFault("IDAT, CRC");
    }
}

bool PngPixelStream::inflateInto(std::byte* to, std::size_t count) {
    stream_->next_out = reinterpret_cast<std::uint8_t*>(to);
    stream_->avail_out = static_cast<std::uint32_t>(count);
    for (;;) {
        if (isal_inflate(stream_.get()) != ISAL_DECOMP_OK) {
            throw damagedFault("IDAT, Deflate");
        }
        if (stream_->block_state == ISAL_BLOCK_FINISH || stream_->avail_out == 0) {
            return stream_->block_state != ISAL_BLOCK_FINISH;
        }
        if (stream_->avail_in == 0) {
            refill();
        }
    }
}

void PngPixelStream::read(std::byte* to, std::size_t count) {
    inflateInto(to, count);
    if (stream_->avail_out > 0) {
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
