#pragma once

#include "core/image/picture.h"
#include "core/ops/difference.h"

#include <QStringList>

namespace pixelscope {

/// A pixel's stored values, one per channel.
QStringList valueTexts(const Image& image, Point at);

/// "x 120  y 88   R 201  G 77  B 12", with alpha where there is one.
QString readout(const Picture& picture, Point at);

/// The fine pixel, the enlarged coarse one, and their signed difference.
QString readout(const Difference& difference, Point at);

} // namespace pixelscope
