#pragma once

#include "core/ops/histogram.h"

namespace pixelscope {

/// Of d itself, whatever the mode, over all channels. A float d that is NaN or infinite enters only `nonFinite` and
/// `differingPixels`.
struct Metrics {
    Region region;
    double min = 0;
    double max = 0;
    double mean = 0;
    double mae = 0;
    double mse = 0;
    double psnr = 0; ///< infinite when mse is 0
    std::uint64_t differingPixels = 0;
    Point worst;              ///< the first pixel in reading order with the greatest |d|
    double negativeShare = 0; ///< of the samples: those that `clamp` clips
    std::uint64_t nonFinite = 0;
    std::optional<double> ssim; ///< if asked for; NaN where no 11×11 window fits
    Bins distribution;          ///< of d, symmetric about zero

    /// Whether some |d| is over the limit, or is no number.
    bool exceeds(double limit) const { return nonFinite > 0 || std::max(-min, max) > limit; }
};

struct MetricsOptions {
    std::optional<Region> region = {};
    bool ssim = false;
};

/// Throws InputError for a region that is not inside the fine image.
Metrics computeMetrics(Backend& backend, const Difference& difference, const MetricsOptions& options = {},
                       const Run& run = {});

} // namespace pixelscope
