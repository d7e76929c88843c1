#pragma once

#include "core/image/image.h"

#include <QByteArray>

#include <optional>

namespace pixelscope {

/// An image with what travels beside its colour samples, and never enters a computation.
struct Picture {
    Image image;
    std::optional<Image> alpha = {}; ///< one channel, of the image's size; its maxValue is opaque
    QByteArray colourProfile = {};   ///< ICC, or empty
};

} // namespace pixelscope
