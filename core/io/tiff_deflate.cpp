#include "core/io/tiff_deflate.h"

#include "core/io/file_fault.h"

#include <libdeflate.h>

namespace pixelscope::io {

void readDeflatedCell(const ByteSource& source, TiffHandle& tiff, std::uint32_t cell, std::byte* to, std::size_t count,
                      std::size_t mostBytes) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> wrapper(
        libdeflate_alloc_compressor(0), libdeflate_free_compressor);
    if (!inflater || !wrapper) {
        throw std::bad_alloc();
    }
    const std::size_t stored = TIFFGetStrileByteCount(tiff.get(), cell);
    const std::size_t room = std::max(stored, libdeflate_zlib_compress_bound(wrapper.get(), count));
    const auto stream = std::make_unique_for_overwrite<std::uint8_t[]>(room);
    const auto plain = std::make_unique_for_overwrite<std::uint8_t[]>(mostBytes);
    const auto applyFillOrder = [&](std::size_t length) {
        if (tiff.field<std::uint16_t>(TIFFTAG_FILLORDER) == FILLORDER_LSB2MSB) {
            TIFFReverseBits(stream.get(), static_cast<tmsize_t>(length));
        }
    };

    source.read(TIFFGetStrileOffset(tiff.get(), cell), stream.get(), stored);
    applyFillOrder(stored);
    std::size_t inflated = 0;
    if (libdeflate_zlib_decompress(inflater.get(), stream.get(), stored, plain.get(), mostBytes, &inflated) !=
            LIBDEFLATE_SUCCESS ||
        inflated < count) {
        throw damagedFault("Deflate");
    }
    // Wrapped again without compression, which costs a copy, so that libtiff undoes the predictor and the byte order.
    const std::size_t wrapped = libdeflate_zlib_compress(wrapper.get(), plain.get(), count, stream.get(), room);
    applyFillOrder(wrapped);
    tiff.check(TIFFReadFromUserBuffer(tiff.get(), cell, stream.get(), static_cast<tmsize_t>(wrapped), to,
                                      static_cast<tmsize_t>(count)) != 0);
}

} // namespace pixelscope::io
