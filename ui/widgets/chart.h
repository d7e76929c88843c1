#pragma once

#include "ui/widgets/file_dialogs.h"

#include <qcustomplot.h>

namespace pixelscope {

/// A plot that follows the theme.
class Chart : public QCustomPlot {
    Q_OBJECT

public:
    /// `rebuild` sets up the plottables anew, in the current palette.
    Chart(const QString& accessibleName, std::function<void(Chart*)> rebuild);

    QSize sizeHint() const override { return {320, 200}; }
    QSize minimumSizeHint() const override { return {160, 76}; }

    /// Rebuilds, colours the axes, and schedules the drawing.
    void refresh();

    /// An export has room for titles that the window does without, and no use for what the mouse works on.
    bool isExporting() const { return exporting_; }
    void paintExport(QCPPainter& painter, QSize size);

protected:
    void changeEvent(QEvent* event) override;

private:
    std::function<void(Chart*)> rebuild_;
    bool exporting_ = false;
};

/// The charts side by side over a caption, as PNG and as PDF.
std::vector<Export> chartExports(const std::vector<Chart*>& charts, const QString& caption);

/// Labels ticks as 250k and 1.5M, so that an axis of counts keeps its width.
QSharedPointer<QCPAxisTicker> shortTicker(QCPAxis::ScaleType scale);

} // namespace pixelscope
