// libpng compresses on one thread. Here each band is deflated apart, and the pieces join into one zlib stream.

#include "core/io/formats.h"
#include "core/io/png_filters.h"
#include "core/support/parallel.h"

#include <isa-l/igzip_lib.h>
#include <zlib.h>

namespace pixelscope::io {
namespace {

QByteArray pngNumber(std::uint64_t value) {
    QByteArray bytes(4, Qt::Uninitialized);
    qToBigEndian(static_cast<quint32>(value), bytes.data());
    return bytes;
}

QByteArray pngChunk(const char* type, const QByteArray& data) {
    const QByteArray body = type + data;
    return pngNumber(static_cast<std::uint64_t>(data.size())) + body +
           pngNumber(crc32(0, reinterpret_cast<const Bytef*>(body.constData()), static_cast<uInt>(body.size())));
}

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

std::vector<std::byte> filteredPngRows(const WriteJob& job, const Region& band) {
    PngFilters filters(job.rowBytes(), job.pixelBytes());
    const std::size_t stride = 1 + job.rowBytes();
    std::vector<std::byte> filtered(stride * static_cast<std::size_t>(band.height) + PngFilters::slack);
    // The filter looks at the row above the band, too.
    for (int y = std::max(0, band.y - 1); y < band.bottom(); ++y) {
        std::byte* const row = filters.nextRow();
        job.copyRow(y, row);
        job.toBigEndian({row, job.rowBytes()});
        if (y >= band.y) {
            filters.apply(&filtered[stride * static_cast<std::size_t>(y - band.y)]);
        }
    }
    filtered.resize(filtered.size() - PngFilters::slack);
    return filtered;
}

struct DeflatedBand {
    QByteArray chunk;
    uLong checksum = 0;
    z_off_t length = 0;
};

DeflatedBand deflatedPngBand(const WriteJob& job, const Region& band) {
    std::vector<std::byte> filtered = filteredPngRows(job, band);
    const std::span rows(reinterpret_cast<std::uint8_t*>(filtered.data()), filtered.size());
    std::vector<std::uint8_t> workspace(ISAL_DEF_LVL1_DEFAULT);
    // Where compression does not pay, the bytes are stored, with a few more for each 64 KiB.
    QByteArray packed(std::ssize(rows) + std::ssize(rows) / 1024 + 1024, Qt::Uninitialized);
    const auto owner = std::make_unique<isal_zstream>();
    isal_zstream& stream = *owner;
    isal_deflate_stateless_init(&stream);
    stream.level = 1;
    stream.level_buf = workspace.data();
    stream.level_buf_size = static_cast<std::uint32_t>(workspace.size());
    stream.flush = FULL_FLUSH;
    stream.end_of_stream = band.bottom() == job.layout().height ? 1 : 0;
    stream.next_in = rows.data();
    stream.avail_in = static_cast<std::uint32_t>(rows.size());
    stream.next_out = reinterpret_cast<std::uint8_t*>(packed.data());
    stream.avail_out = static_cast<std::uint32_t>(packed.size());
    if (isal_deflate_stateless(&stream) != COMP_OK) {
        throw FileFault(Message("Deflate"));
    }
    packed.chop(stream.avail_out);
    if (band.y == 0) {
        packed.prepend("\x78\x01");
    }
    return {pngChunk("IDAT", packed), isal_adler32(1, rows.data(), rows.size()), std::ssize(rows)};
}

} // namespace

void writePng(const WriteJob& job, const OutputFile& file) {
    file.write(pngHeader(job));
    const int bandRows = rowsPerBand(job.rowBytes());
    const int bandCount = ceilDiv(job.layout().height, bandRows);
    const int bandsAtOnce = 2 * workerCount();
    uLong checksum = 1;
    for (int first = 0; first < bandCount; first += bandsAtOnce) {
        job.reachRow(first * bandRows);
        std::vector<DeflatedBand> bands(static_cast<std::size_t>(std::min(bandsAtOnce, bandCount - first)));
        parallelFor(static_cast<int>(bands.size()), [&](int index, int) {
            bands[static_cast<std::size_t>(index)] =
                deflatedPngBand(job, job.layout().bounds().band(first + index, bandRows));
        });
        for (const DeflatedBand& band : bands) {
            file.write(band.chunk);
            checksum = adler32_combine(checksum, band.checksum, band.length);
        }
    }
    file.write(pngChunk("IDAT", pngNumber(checksum)) + pngChunk("IEND", {}));
}

} // namespace pixelscope::io
