#pragma once

#include "core/image/image.h"
#include "core/support/message.h"

#include <QByteArray>

#include <optional>

namespace pixelscope {

/// An image with what travels beside its colour samples.
struct Picture {
    Image image;
    std::optional<Image> alpha = {};   ///< one channel, of the image's size; its maxValue is opaque
    QByteArray colourProfile = {};     ///< ICC, or empty
    bool premultiplied = false;        ///< the colours have been multiplied by alpha
    Messages metadata = {};            ///< names what else the source holds, which no saved file will
    std::optional<double> nodata = {}; ///< the value of a sample that is missing
};

} // namespace pixelscope
