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
class StagesChart : public Chart {
    Q_OBJECT

public:
    explicit StagesChart(const ComparisonView& view);
    using Chart::refresh;

protected:
    void rebuild() override;

private:
    const ComparisonView& view_;
};

/// Total time against image size, log-log: where two lines cross, one device overtakes the other.
class ScalingChart : public Chart {
    Q_OBJECT

public:
    explicit ScalingChart(const ComparisonView& view);
    using Chart::refresh;

protected:
    void rebuild() override;

private:
    void addLine(const Comparison& comparison, std::size_t device, bool ofBaseline);

    const ComparisonView& view_;
};

} // namespace pixelscope
