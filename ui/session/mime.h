#pragma once

#include "core/image/picture.h"
#include "core/support/path_text.h"
#include "core/support/progress.h"

#include <QImage>

#include <vector>

class QMimeData;

namespace pixelscope {

// What is dropped or pasted.

std::vector<Path> localFilesIn(const QMimeData& data);

/// From `png` if there is one, and through our own reader, which keeps every stored sample. Throws InputError.
Picture pastedPicture(const QByteArray& png, const QImage& image, const Progress& progress);

} // namespace pixelscope
