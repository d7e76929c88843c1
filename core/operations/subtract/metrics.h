#pragma once

#include "core/devices/device.h"
#include "core/operations/subtract/difference.h"

namespace pixelscope {

/// Of d itself, whatever the mode, over all channels. A float d that is NaN or infinite enters only `nonFinite` and
/// `differingPixels`, and a missing one only `nodata`.
struct Metrics {
    Region region;
    double min = 0;
    double max = 0;
    double mean = 0;
    double mae = 0;
    double mse = 0;
    double range = 0; ///< the peak for PSNR and SSIM
    double psnr = 0;  ///< infinite when mse is 0
    std::uint64_t differingPixels = 0;
    Point worst;              ///< the first pixel in reading order with the greatest |d|
    double negativeShare = 0; ///< of the samples: those that `clamp` clips
    std::uint64_t nonFinite = 0;
    std::uint64_t nodata = 0;
    bool gapsDiffer = false;    ///< a sample is missing in one input only; across scales, only if none is left
    std::optional<double> ssim; ///< if asked for; NaN where no 11×11 window fits, or a sample is missing
    Bins distribution;          ///< of d, symmetric about zero

    /// Whether some |d| is over the limit, or is no number.
    bool exceeds(double limit) const { return nonFinite > 0 || std::max(-min, max) > limit; }
};

struct MetricsOptions {
    std::optional<Region> region = {};
    bool ssim = false;
    std::optional<double> range = {}; ///< by default the images' white
};

/// Throws InputError for a region that is not inside the fine image.
Metrics computeMetrics(Device& device, const Difference& difference, const MetricsOptions& options = {},
                       const Progress& progress = {});

/// SSIM of the fine image against the enlarged coarse one, over the region of `metrics`: 11×11 Gaussian windows of
/// σ 1.5 that lie wholly inside it, population covariance, mean over channels.
/// It needs doubles, which many GPUs lack, so it runs on the processor's cores whatever the device.
double structuralSimilarity(const Difference& difference, const Metrics& metrics, const Progress& progress = {});

/// Empty unless the data show that the images' white is not their peak.
Message rangeNotice(const Difference& difference);

} // namespace pixelscope
