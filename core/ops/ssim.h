#pragma once

#include "core/ops/difference.h"
#include "core/support/progress.h"

namespace pixelscope {

/// SSIM of the fine image against the enlarged coarse one: 11×11 Gaussian windows of σ 1.5 that lie wholly inside the
/// region, population covariance, mean over channels. NaN when no window fits.
/// It needs doubles, which many GPUs lack, so it runs on the processor's cores whatever the device.
double structuralSimilarity(const Difference& difference, const Region& region, const Progress& progress = {});

} // namespace pixelscope
