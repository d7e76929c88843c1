#pragma once

#include "core/operations/diff/diff.h"

namespace pixelscope {

/// Two pictures that lie pixel over pixel.
struct PixelPair {
    Difference colours; ///< at scale 1, with any number of channels
    /// Of one layout, or absent where both are opaque.
    std::optional<std::array<Image, 2>> alphas = {};
    Region region = {};
    std::optional<Image> leftOut = {}; ///< 8-bit grey: 1 where a pixel is not compared, and otherwise 0
    double white = 255;                ///< the peak, and what opaque counts as
};

struct PixelSurvey {
    DiffScores scores; ///< without SSIM and FLIP
    std::optional<Image> map;
};

/// Looks at every pixel, on the processor: equal runs cost less to skip there than to send to a device.
PixelSurvey surveyPixels(const PixelPair& pair, double tolerance, bool wantsMap, const Progress& progress);

} // namespace pixelscope
