#pragma once

#include "core/io/byte_source.h"

namespace pixelscope::io {

/// Where a page lies in a TIFF file, and what else the file holds.
struct TiffPage {
    std::uint64_t directory = 0;
    std::uint64_t pixelShift = 0; ///< how far its pixels lie behind those that the directory points to
    int pageCount = 0;
    bool besideReducedCopies = false;
    bool listBreaksOff = false;
};

/// Pages count from 1; previews, pyramid levels and masks are none. Refuses camera RAW, whose pages are previews.
TiffPage findTiffPage(const ByteSource& source, int page);

} // namespace pixelscope::io
