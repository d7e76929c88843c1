#pragma once

#include "core/io/palette.h"

namespace pixelscope::io {

/// What libpng reads and checks in the chunks before the pixels.
struct PngInfo {
    /// Throws FileFault.
    static PngInfo read(const ByteSource& source);

    std::uint32_t width = 0;
    std::uint32_t height = 0;
    int depth = 0;
    int bands = 0; ///< an even number includes alpha
    bool interlaced = false;
    Palette palette;                ///< also for grey of fewer than 8 bits; empty otherwise
    std::vector<std::uint16_t> key; ///< the samples of the one transparent colour, where there is no palette
    bool hasAlpha = false;
    QByteArray colourProfile;
};

} // namespace pixelscope::io
