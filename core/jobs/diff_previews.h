#pragma once

#include "core/operations/diff/diff.h"

/// The 8-bit colour pictures of a report. Each shows `part` of its image, with its sides divided by `scale`.
namespace pixelscope {

/// The stored values that are shown as black and as white.
struct PreviewRange {
    double low = 0;
    double high = 255;
};

/// All of 8 bits, and otherwise what the reference uses.
PreviewRange previewRangeOf(const Picture& reference);

/// The means of blocks, over a chequerboard where there is alpha.
Image previewOf(const Picture& picture, const Region& part, int scale, const PreviewRange& range);

/// The worst value of each block, so that a single pixel stays in sight, over a dimmed `backdrop` where there is no
/// error.
Image mapPreviewOf(const Image& map, const Region& part, int scale, double best, double worst, const Image& backdrop);

/// As a data URI: a PNG, or else a JPEG.
QByteArray embeddedImage(const Image& preview, bool lossless);

} // namespace pixelscope
