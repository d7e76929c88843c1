#pragma once

#include "ui/compare/comparison_view.h"

namespace pixelscope {

/// A bar per device, made of its upload, kernel and download, and what is left of its total.
Chart* stagesChart(const ComparisonView& view);

/// A bar per device: its kernels' bandwidth as a share of the speed at which it copies.
Chart* bandwidthChart(const ComparisonView& view);

/// Total time against image size, log-log: where two lines cross, one device overtakes the other.
Chart* scalingChart(const ComparisonView& view);

} // namespace pixelscope
