#pragma once

#include "core/io/save.h"

namespace pixelscope::io {

/// What to write. The picture has only such parts as the format holds.
struct WriteJob {
    Picture picture;
    int maxValue; ///< no sample is greater; an alpha sample of this value is opaque
    SaveOptions options;
    Progress progress;

    const Layout& layout() const { return picture.image.layout(); }
    int bands() const { return layout().channels + (picture.alpha ? 1 : 0); }
    std::size_t pixelBytes() const { return static_cast<std::size_t>(bands()) * sampleBytes(layout().type); }
    std::size_t rowBytes() const { return pixelBytes() * static_cast<std::size_t>(layout().width); }

    /// Copies a row, with each pixel's alpha after its colour.
    void copyRow(int y, std::byte* to) const;

    /// The same, with 16-bit samples in big-endian order.
    void copyBigEndianRow(int y, std::byte* to) const;

    void reachRow(int y) const { progress.reach(static_cast<double>(y) / layout().height); }
};

} // namespace pixelscope::io
