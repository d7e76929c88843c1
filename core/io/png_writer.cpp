// libpng compresses on one thread. Here each band is deflated apart, and the pieces join into one zlib stream.

#include "core/io/deflater.h"
#include "core/io/formats.h"
#include "core/io/png_file.h"
#include "core/io/png_filters.h"
#include "core/support/pool.h"

#include <zlib.h>

namespace pixelscope::io {
namespace {

QByteArray pngHeader(const WriteJob& job) {
    const Layout& layout = job.layout();
    const int colourType =
        (layout.channels == 3 ? PNG_COLOR_MASK_COLOR : 0) | (job.picture.alpha ? PNG_COLOR_MASK_ALPHA : 0);
    const QByteArray size =
        pngNumber(static_cast<std::uint64_t>(layout.width)) + pngNumber(static_cast<std::uint64_t>(layout.height));
    QByteArray header = "\x89PNG\r\n\x1A\n" + pngChunk("IHDR", size + static_cast<char>(8 * sampleBytes(layout.type)) +
                                                                   static_cast<char>(colourType) + QByteArray(3, 0));
    header += job.picture.pngColour;
    if (!job.picture.colourProfile.isEmpty()) {
        // qCompress puts the length before the zlib stream.
        header += pngChunk("iCCP", "ICC profile" + QByteArray(2, 0) + qCompress(job.picture.colourProfile).mid(4));
    }
    if (const std::optional<PixelSize>& pixelSize = job.picture.pixelSize) {
        if (const Density density = Density::forPng(*pixelSize); density.unit != Density::Unit::None) {
            header +=
                pngChunk("pHYs", pngNumber(static_cast<std::uint64_t>(density.x)) +
                                     pngNumber(static_cast<std::uint64_t>(density.y)) + char{PNG_RESOLUTION_METER});
        }
        header += pngChunk("tEXt", pixelSizeComment(*pixelSize, '\0'));
    }
    return header;
}

struct PngBandEncoder {
    /// The result lasts until the next call.
    std::span<const std::byte> filter(const WriteJob& job, std::span<const std::byte> samples) {
        const std::size_t rowBytes = job.rowBytes();
        const std::size_t rows = samples.size() / rowBytes;
        filtered.resize(rows + samples.size() + PngFilters::slack);
        PngFilters filters(rowBytes, job.pixelBytes());
        for (std::size_t y = 0; y < rows; ++y) {
            std::byte* const row = filters.nextRow();
            std::memcpy(row, &samples[y * rowBytes], rowBytes);
            job.toBigEndian({row, rowBytes});
            filters.apply(&filtered[y * (1 + rowBytes)]);
        }
        return std::span(filtered).first(rows + samples.size());
    }

    std::vector<std::byte> filtered;
    Deflater deflater;
};

} // namespace

void writePng(const WriteJob& job, const OutputFile& file) {
    file.write(pngHeader(job) + pngChunk("IDAT", "\x78\x01"));
    Pool<PngBandEncoder> encoders;
    uLong checksum = 1;
    // A power of two goes into the bands of most sources.
    const auto bandRows = static_cast<int>(std::bit_floor(static_cast<unsigned>(rowsPerBand(job.rowBytes()))));
    job.encodeBands(bandRows, [&](const Region& band, std::span<const std::byte> samples) {
        const auto encoder = encoders.borrow();
        const std::span rows = encoder->filter(job, samples);
        const auto piece = band.bottom() == job.layout().height ? Deflater::Piece::Last : Deflater::Piece::Open;
        return [&, chunk = pngChunk("IDAT", encoder->deflater.deflate(rows, piece)), length = std::ssize(rows),
                own = isal_adler32(1, reinterpret_cast<const std::uint8_t*>(rows.data()), rows.size())] {
            file.write(chunk);
            checksum = adler32_combine(checksum, own, static_cast<z_off_t>(length));
        };
    });
    file.write(pngChunk("IDAT", pngNumber(checksum)) + pngChunk("IEND", {}));
}

} // namespace pixelscope::io
