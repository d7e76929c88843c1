#pragma once

#include "core/io/tiff.h"

#include <libdeflate.h>

namespace pixelscope::io {

/// Reads strips or tiles of Deflate, for one thread at a time. libtiff alone stops once its buffer is full: it never
/// reaches the checksum, and may leave the buffer's end unwritten.
class DeflatedCells {
public:
    /// Reads `count` bytes of a cell that may hold up to `mostBytes`. Throws FileFault.
    void read(const ByteSource& source, TiffHandle& tiff, std::uint32_t cell, std::byte* to, std::size_t count,
              std::size_t mostBytes);

private:
    void inflate(std::size_t stored, std::byte* to, std::size_t count, std::size_t mostBytes) const;

    std::shared_ptr<libdeflate_decompressor> inflater_ =
        owned(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    std::shared_ptr<libdeflate_compressor> wrapper_ = owned(libdeflate_alloc_compressor(0), libdeflate_free_compressor);
    std::optional<PixelMemory> stream_;
};

} // namespace pixelscope::io
