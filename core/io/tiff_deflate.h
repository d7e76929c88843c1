#pragma once

#include "core/io/tiff_handle.h"

namespace pixelscope::io {

/// Reads `count` bytes of a strip or tile of Deflate, which may hold up to `mostBytes`. Throws FileFault.
/// libtiff alone stops once its buffer is full: it never reaches the checksum, and may leave the buffer's end
/// unwritten.
void readDeflatedCell(const ByteSource& source, TiffHandle& tiff, std::uint32_t cell, std::byte* to, std::size_t count,
                      std::size_t mostBytes);

} // namespace pixelscope::io
