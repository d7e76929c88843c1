#pragma once

#include "core/io/decoder.h"

#include <QImage>

namespace pixelscope::io {

/// Decodes with one of Qt's readers, which accept much damage in silence: check `file` first.
QImage decodeWithQt(const QByteArray& file, const char* format, QSize expectedSize);

/// Fills a block of whole rows from `image`, whose first row is the stored row `top`.
void copyFromQt(const QImage& image, int top, const Block& block);

} // namespace pixelscope::io
