#pragma once

#include "core/ops/metrics.h"
#include "ui/session/session.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace pixelscope {

class HistogramChart;
class TextTable;

/// The metrics of the current result or its region, and the histogram of d.
class DifferencePanel : public QWidget {
    Q_OBJECT

public:
    explicit DifferencePanel(Session& session);

    QAction* goToWorstAction() const { return goToWorst_; }
    QAction* copyCommandAction() const { return copyCommand_; }
    void askAndExport();

Q_SIGNALS:
    void pixelWanted(pixelscope::Point pixel);

private:
    const Derivation* derivation() const;
    MetricsOptions options() const;
    void startAnew();
    void compute();
    void present();
    void copyCommand();

    Session& session_;
    Job job_;
    std::optional<Metrics> metrics_;
    DeviceInfo device_; ///< that the metrics came from

    QLabel* method_;
    QCheckBox* ssim_;
    HistogramChart* chart_ = nullptr;
    TextTable* table_;
    QAction* goToWorst_;
    QAction* copyCommand_;
};

} // namespace pixelscope
