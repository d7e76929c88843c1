#pragma once

#include "core/io/decoder.h"
#include "core/io/tiff_handle.h"

namespace pixelscope::io {

/// libtiff's RGBA interface knows the subsampling and the coefficients, and loses nothing of 8-bit YCbCr.
void readYCbCrCell(const Region& cell, const Block& block, TiffHandle& tiff);

} // namespace pixelscope::io
