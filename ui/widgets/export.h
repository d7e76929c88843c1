#pragma once

#include "core/io/save.h"

#include <functional>

class QPixmap;

namespace pixelscope {

/// A file that is made only once the user has chosen its format.
struct Export {
    FileFormat format;
    std::function<QByteArray()> bytes;
    bool onAnyThread = false; ///< `bytes` touches no widget
};

QByteArray pngBytes(const QPixmap& pixmap);

} // namespace pixelscope
