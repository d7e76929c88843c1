#pragma once

#include "core/io/animation.h"

namespace pixelscope::io {

std::uint32_t pngChecksum(QByteArrayView bytes, std::uint32_t before = 0);
QByteArray pngNumber(std::uint64_t number);
/// With its length and checksum.
QByteArray pngChunk(const char* type, QByteArrayView data);

/// Where a chunk lies in a PNG file.
struct PngChunk {
    static constexpr std::uint64_t firstOffset = 8;

    /// Refuses a chunk that reaches past the end.
    static PngChunk at(const ByteSource& source, std::uint64_t offset) {
        const QByteArray header = source.bytes(offset, 8);
        PngChunk chunk{header.last(4), offset + 8, numberFrom(header.first(4), std::endian::big)};
        source.require(0, chunk.nextOffset());
        return chunk;
    }

    std::uint64_t offset() const { return start - 8; }
    std::uint64_t end() const { return start + length; }
    std::uint64_t nextOffset() const { return end() + 4; }

    QByteArray type;
    std::uint64_t start = 0; ///< of the data
    std::uint64_t length = 0;
};

/// What libpng reads and checks in the chunks before the pixels.
struct PngInfo {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    int depth = 0;
    int bands = 0; ///< an even number includes alpha
    int interlacing = 0;
    Palette palette;                ///< also for grey of fewer than 8 bits; empty otherwise
    std::vector<std::uint16_t> key; ///< the samples of the one transparent colour, where there is no palette
};

/// The default image, or a frame of an animation.
struct PngFrame {
    Frame place = {};
    std::optional<PngChunk> firstChunk = {}; ///< IDAT or fdAT
    std::uint64_t compressedBytes = 0;
};

/// All that a file says besides its pixels. Throws FileFault.
struct PngFile {
    /// Looks at every chunk, since the orientation may follow the pixels.
    explicit PngFile(const ByteSource& source);

    PageHeader header; ///< of the default image
    PngInfo info;
    bool isCgbi = false; ///< Apple's variant: no zlib wrapper, blue before red, and premultiplied alpha
    std::vector<PngFrame> frames;
    Messages notices;
};

} // namespace pixelscope::io
