#pragma once

#include "core/jobs/comparison.h"
#include "ui/widgets/chart.h"

namespace pixelscope {

/// The part of a comparison that is looked at.
struct ComparisonView {
    Comparison comparison;
    std::optional<Comparison> baseline;
    QString operation;
    QSize size;

    /// Of that operation at that size, in the devices' order.
    std::vector<const DeviceRun*> runs() const;
};

/// A bar per device, made of its upload, kernel and download, and what is left of its total.
Chart* stagesChart(const ComparisonView& view);

/// Total time against image size, log-log: where two lines cross, one device overtakes the other.
Chart* scalingChart(const ComparisonView& view);

} // namespace pixelscope
