#pragma once

#include "core/image/image.h"

#include <QByteArray>

#include <functional>

struct jpeg_compress_struct; // NOLINT(readability-identifier-naming): libjpeg's name

namespace pixelscope::test {

QByteArray hex(const char* digits);
QByteArray bigEndian(std::int64_t value, int count);
QByteArray littleEndian(std::int64_t value, int count);
QByteArray rawBytes(const Image& image);

/// EXIF data that holds just an orientation.
QByteArray exifWith(int orientation);

/// An ICC profile that has a valid header, and nothing more to say.
QByteArray profileFor(int channels);

QByteArray pngChunkOf(const char* type, const QByteArray& data);

struct PngRecipe {
    int width;
    int height;
    int depth;
    int colourType;
    QByteArray rows;        ///< each with its filter byte
    QByteArray before = {}; ///< chunks before the pixels
    QByteArray after = {};
    bool interlaced = false;

    QByteArray bytes() const;
};

/// At quality 100 and full colour resolution, unless `adjust` says otherwise. Four components are CMYK.
QByteArray jpegOf(int width, int components, const QByteArray& samples,
                  const std::function<void(jpeg_compress_struct*)>& adjust = {});
QByteArray withJpegSegment(QByteArray jpeg, int marker, const QByteArray& data);

struct BmpRecipe {
    int width;
    int height;
    int bits;
    QByteArray rows;
    QByteArray palette = {};
    int compression = 0;
    QByteArray masks = {}; ///< with them, the header is of version 4

    QByteArray bytes() const;
};

/// A frame of a GIF file with four colours, whose indices are stored without compression.
QByteArray gifFrame(const Region& region, const std::vector<int>& indices);
QByteArray gifOf(int width, int height, const QByteArray& palette, const QByteArray& blocks);

/// Lossless.
QByteArray webpOf(int width, const QByteArray& rgba);

} // namespace pixelscope::test
