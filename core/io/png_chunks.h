#pragma once

#include "core/io/byte_source.h"

#include <isa-l/igzip_lib.h>

namespace pixelscope::io {

/// Where a chunk lies in a PNG file.
struct PngChunk {
    static constexpr std::uint64_t firstOffset = 8;

    /// Refuses a chunk that reaches past the end.
    static PngChunk at(const ByteSource& source, std::uint64_t offset);

    std::uint64_t end() const { return start + length; }
    std::uint64_t nextOffset() const { return end() + 4; }

    QByteArray type;
    std::uint64_t start = 0; ///< of the data
    std::uint64_t length = 0;
};

/// The filtered rows that a run of IDAT chunks holds, with both checksums verified. Throws FileFault.
class PngPixelStream {
public:
    PngPixelStream(const ByteSource& source, std::uint64_t firstChunk);

    void read(std::byte* to, std::size_t count);

    /// Goes on to the end, where the last checksums are.
    void finish();

private:
    /// Returns whether the stream goes on.
    bool inflateInto(std::byte* to, std::size_t count);
    void refill();

    const ByteSource& source_;
    PngChunk chunk_;
    std::uint64_t position_;
    std::uint32_t crc_ = 0;
    std::vector<std::uint8_t> buffer_;
    std::unique_ptr<inflate_state> stream_; ///< ISA-L's: faster than zlib, and unlike libdeflate it streams
};

} // namespace pixelscope::io
