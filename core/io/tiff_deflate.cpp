#include "core/io/tiff_deflate.h"

namespace pixelscope::io {

void DeflatedCells::read(const ByteSource& source, TiffHandle& tiff, std::uint32_t cell, std::byte* to,
                         std::size_t count, std::size_t mostBytes) {
    const std::size_t stored = TIFFGetStrileByteCount(tiff.get(), cell);
    const std::size_t room = std::max(stored, libdeflate_zlib_compress_bound(wrapper_.get(), count));
    if (!stream_ || stream_->size() < room) {
        stream_.emplace(room);
    }
    const auto applyFillOrder = [&](std::size_t length) {
        if (tiff.field<std::uint16_t>(TIFFTAG_FILLORDER) == FILLORDER_LSB2MSB) {
            TIFFReverseBits(reinterpret_cast<std::uint8_t*>(stream_->data()), static_cast<tmsize_t>(length));
        }
    };
    source.read(TIFFGetStrileOffset(tiff.get(), cell), stream_->data(), stored);
    applyFillOrder(stored);
    inflate(stored, to, count, mostBytes);
    if (tiff.field<std::uint16_t>(TIFFTAG_PREDICTOR) == PREDICTOR_NONE && TIFFIsByteSwapped(tiff.get()) == 0) {
        return;
    }
    // Wrapped again without compression, which costs a copy, so that libtiff undoes the predictor and the byte
    // order.
    const std::size_t wrapped = libdeflate_zlib_compress(wrapper_.get(), to, count, stream_->data(), room);
    applyFillOrder(wrapped);
    tiff.check(TIFFReadFromUserBuffer(tiff.get(), cell, stream_->data(), static_cast<tmsize_t>(wrapped), to,
                                      static_cast<tmsize_t>(count)) != 0);
}

void DeflatedCells::inflate(std::size_t stored, std::byte* to, std::size_t count, std::size_t mostBytes) const {
    std::size_t inflated = 0;
    const auto into = [&](std::byte* plain, std::size_t room) {
        return libdeflate_zlib_decompress(inflater_.get(), stream_->data(), stored, plain, room, &inflated);
    };
    libdeflate_result result = into(to, count);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE) {
        const PixelMemory padded(mostBytes);
        result = into(padded.data(), mostBytes);
        std::memcpy(to, padded.data(), count);
    }
    if (result != LIBDEFLATE_SUCCESS || inflated < count) {
        throw damagedFault("Deflate");
    }
}

} // namespace pixelscope::io
