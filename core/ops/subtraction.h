#pragma once

#include "core/devices/backend.h"
#include "core/image/picture.h"

#include <optional>

namespace pixelscope {

struct SubtractionOptions {
    std::optional<int> scale = {}; ///< 1..maxScale; by default from the sizes, or defaultScale for one input
    Upsample upsample = Upsample::Nearest;
    Mode mode = Mode::Clamp;
    bool operator==(const SubtractionOptions&) const = default;
};

struct PreparedDifference {
    Difference difference;
    Messages notices; ///< of conversions
};

/// Finds the scale, and brings two inputs to one sample type and channel count, or derives the missing coarse image.
/// Throws InputError.
PreparedDifference prepareDifference(Backend& backend, const Image& fine, const std::optional<Image>& coarse,
                                     const SubtractionOptions& options, const Run& run = {});

/// The means of blocks of `scale` × `scale` pixels.
Image shrinkImage(Backend& backend, const Image& fine, int scale, const Run& run = {});

Image subtractImages(Backend& backend, const Difference& difference, Mode mode, const Run& run = {});

/// The result with the fine picture's colour profile, where that still describes it.
Picture resultPicture(const Image& result, const Picture& fine);

} // namespace pixelscope
