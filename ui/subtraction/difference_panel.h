#pragma once

#include "core/ops/metrics.h"
#include "ui/session/session.h"

class QCheckBox;
class QLabel;

namespace pixelscope {

class HistogramChart;
class TextTable;

/// The metrics of the current result or its region, and the histogram of d.
class DifferencePanel : public FiguresPanel {
    Q_OBJECT

public:
    explicit DifferencePanel(Session& session);

    QString title() const override { return tr("Difference"); }
    bool suits(const Document& document) const override { return document.derivation.has_value(); }
    void askAndExport() override;
    QList<QAction*> menuActions() const override { return {goToWorst_, copyCommand_}; }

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
