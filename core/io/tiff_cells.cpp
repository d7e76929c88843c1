#include "core/io/tiff_cells.h"

#include "core/io/decoder.h"
#include "core/io/file_fault.h"
#include "core/io/rows.h"

#include <algorithm>

namespace pixelscope::io {
namespace {

/// The most bytes that one stored byte can give, or 0 where a codec has no such bound.
std::uint64_t bestTiffRatio(int compression) {
    switch (compression) {
    case COMPRESSION_NONE:
        return 1;
    case COMPRESSION_PACKBITS:
        return 64;
    case COMPRESSION_DEFLATE:
    case COMPRESSION_ADOBE_DEFLATE:
        return bestDeflateRatio;
    case COMPRESSION_LZW:
    case COMPRESSION_JPEG:
        return 4096;
    case COMPRESSION_LZMA:
    case COMPRESSION_ZSTD:
        return 1 << 16;
    default:
        return 0;
    }
}

} // namespace

TiffCells TiffCells::of(const TiffHandle& tiff, const Layout& page) {
    const bool tiled = TIFFIsTiled(tiff.get()) != 0;
    const auto pageHeight = static_cast<std::uint32_t>(page.height);
    const auto stripRows = tiff.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP);
    const std::uint32_t width =
        tiled ? tiff.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : static_cast<std::uint32_t>(page.width);
    const std::uint32_t height =
        tiled ? tiff.field<std::uint32_t>(TIFFTAG_TILELENGTH) : std::min(pageHeight, stripRows);
    requireSize(width, height);

    const std::size_t rowBytes = tiled ? TIFFTileRowSize64(tiff.get()) : TIFFScanlineSize64(tiff.get());
    // Some programs fill up the last strip, even where it is the only one.
    const auto paddedRows =
        std::min<std::size_t>(stripRows, pageHeight + static_cast<std::size_t>(rowsPerBand(rowBytes + 1)));
    return {tiled, static_cast<int>(width), static_cast<int>(height), rowBytes,
            tiled ? TIFFTileSize64(tiff.get()) : rowBytes * paddedRows};
}

std::uint32_t cellIndex(const TiffHandle& tiff, Point pixel, std::uint16_t plane) {
    const auto row = static_cast<std::uint32_t>(pixel.y);
    return TIFFIsTiled(tiff.get()) != 0
               ? TIFFComputeTile(tiff.get(), static_cast<std::uint32_t>(pixel.x), row, 0, plane)
               : TIFFComputeStrip(tiff.get(), row, plane);
}

std::uint64_t checkStoredCells(const ByteSource& source, const TiffHandle& tiff, const Layout& page,
                               std::span<const std::uint16_t> planes) {
    const auto compression = tiff.field<std::uint16_t>(TIFFTAG_COMPRESSION);
    if (compression == COMPRESSION_OJPEG) {
        return 0; // libtiff finds its data by other tags
    }
    const TiffCells cells = TiffCells::of(tiff, page);
    const std::uint64_t ratio = bestTiffRatio(compression);
    std::uint64_t largest = 0;
    for (const std::uint16_t plane : planes) {
        for (int y = 0; y < page.height; y += cells.height) {
            const auto rows = static_cast<std::uint32_t>(std::min(cells.height, page.height - y));
            const std::uint64_t bytes = cells.tiled ? TIFFTileSize64(tiff.get()) : TIFFVStripSize64(tiff.get(), rows);
            for (int x = 0; x < page.width; x += cells.width) {
                const std::uint32_t cell = cellIndex(tiff, {x, y}, plane);
                const std::uint64_t offset = TIFFGetStrileOffset(tiff.get(), cell);
                const std::uint64_t stored = TIFFGetStrileByteCount(tiff.get(), cell);
                if (offset == 0 || stored == 0 || (ratio != 0 && stored < bytes / ratio)) {
                    throw truncatedFault();
                }
                source.require(offset, compression == COMPRESSION_NONE ? bytes : stored);
                largest = std::max(largest, stored);
            }
        }
    }
    return largest;
}

} // namespace pixelscope::io
