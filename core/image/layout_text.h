#pragma once

#include "core/image/layout.h"

#include <QString>

namespace pixelscope {

/// "640×480"
QString sizeText(int width, int height);

/// "640×480 RGB u8"
QString layoutText(const Layout& layout);

} // namespace pixelscope
