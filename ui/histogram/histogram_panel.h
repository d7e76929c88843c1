#pragma once

#include "core/batch/histogram_batch.h"
#include "ui/session/session.h"

class QAbstractButton;

namespace pixelscope {

class HistogramChart;
class TextTable;

/// The exact histogram of the current document or its region, from the chosen device.
class HistogramPanel : public FiguresPanel {
    Q_OBJECT

public:
    explicit HistogramPanel(Session& session);

    QString title() const override { return tr("Histogram"); }
    bool suits(const Document& /*document*/) const override { return true; }
    void askAndExport() override;

private:
    enum class Cause { NewImageOrDevice, NewRegion };
    void compute(Cause cause);
    void present();

    Session& session_;
    Job job_;
    std::optional<HistogramRecord> record_;
    std::optional<Histogram> overlay_;
    DocumentId shown_{};

    std::array<QAbstractButton*, 4> channels_{}; ///< red, green, blue, luma
    QAbstractButton* overlays_;
    HistogramChart* chart_ = nullptr;
    TextTable* statistics_;
};

} // namespace pixelscope
