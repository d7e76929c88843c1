#pragma once

#include "core/jobs/comparison.h"
#include "ui/widgets/chart.h"

namespace pixelscope {

/// What stands for a device wherever it appears: a colour, and a shape for where colours fail.
class DeviceMark {
public:
    /// Marks repeat after so many devices.
    static constexpr int colours = 6;

    explicit DeviceMark(int number) : number_(number) {}

    QColor colour(const QPalette& palette) const;
    QCPScatterStyle symbol(const QPalette& palette, double size) const;
    /// Follows the theme.
    QIcon icon() const;

private:
    int number_;
};

/// The part of a comparison that is looked at.
struct ComparisonView {
    Comparison comparison;
    std::optional<Comparison> baseline;
    QString operation;
    QSize size;
    /// Every device seen so far, so that none changes its mark when others come and go.
    QStringList known{referenceDevice().id, nativeDevice().id};

    /// Of that operation at that size, in the devices' order.
    std::vector<const DeviceRun*> runs() const;
    void meet(const QString& device);
    DeviceMark markOf(const QString& device) const { return DeviceMark(static_cast<int>(known.indexOf(device))); }
};

} // namespace pixelscope
