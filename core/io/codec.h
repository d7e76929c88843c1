#pragma once

#include "core/io/raster.h"

namespace pixelscope::io {

/// An image of floats for a module to write.
struct FloatImage {
    int width;
    int height;
    int colours;
    bool hasAlpha;
    /// Hands over all rows from the top, so many at a time, with each pixel's alpha after its colour.
    std::function<void(int rows, const std::function<void(std::span<const float>)>&)> forEachBand;
    std::function<void(QByteArrayView)> write;
    std::function<void(std::uint64_t offset)> seek;
};

/// What a module offers: one file of core/io/codecs, linked to its library and loaded when a file first needs it.
struct Codec {
    /// `source` outlives the result. `format` is its name, for errors.
    Rasters (*open)(const ByteSource& source, const QString& format);
    void (*write)(const FloatImage&) = nullptr;
    const char* version = PIXELSCOPE_VERSION;
};

/// Each module defines it.
extern "C" Q_DECL_EXPORT const Codec* pixelscopeCodec();

/// Whether that module has been built and installed. Loads nothing.
bool hasCodec(const char* module);

/// It stays loaded. Throws FileFault.
const Codec& loadCodec(const char* module, const QString& format);

} // namespace pixelscope::io
