#pragma once

#include "ui/compare/timing_charts.h"

#include <QTabWidget>

namespace pixelscope {

class TextTable;

/// A comparison's timings and outputs, and the properties of the devices.
class ComparisonTabs : public QTabWidget {
    Q_OBJECT

public:
    ComparisonTabs();

    const Comparison& comparison() const { return view_.comparison; }
    void setComparison(const Comparison& comparison);
    /// With nothing to set it against, the baseline is shown itself.
    void setBaseline(const Comparison& baseline);
    /// `whyChosen` explains the automatic choice of a device.
    void setDevices(const std::vector<DeviceInfo>& devices, const QString& whyChosen);

    /// The report as JSON and CSV, and its charts.
    std::vector<Export> exports() const;

private:
    void presentSelection();

    ComparisonView view_;
    QComboBox* operation_ = nullptr;
    QComboBox* size_ = nullptr;
    StagesChart* stages_ = nullptr;
    ScalingChart* scaling_ = nullptr;
    TextTable* runs_ = nullptr;
    TextTable* setUp_ = nullptr;
    QScrollArea* outputs_ = nullptr;
    QLabel* whyChosen_ = nullptr;
    TextTable* properties_ = nullptr;
};

} // namespace pixelscope
