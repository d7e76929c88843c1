#pragma once

#include "core/io/orientation.h"

#include <QByteArrayView>

namespace pixelscope::io {

/// What EXIF data says, with or without JPEG's "Exif" before it. Damaged data says nothing.
Orientation exifOrientation(QByteArrayView exif);

/// Whether the index of a Multi-Picture JPEG lists more than the first image and its previews.
bool listsFurtherImages(QByteArrayView multiPictureIndex);

} // namespace pixelscope::io
