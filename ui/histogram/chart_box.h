#pragma once

#include "ui/histogram/histogram_chart.h"

namespace pixelscope {

/// A histogram chart over the line that tells what the pointer is on. Its scale box is for the owner to place.
class ChartBox : public QWidget {
    Q_OBJECT

public:
    /// `key` starts the names of its parts, in the settings too.
    ChartBox(const QString& key, const QString& accessibleName, CountScale firstScale);

    HistogramChart* chart() const { return chart_; }
    QComboBox* scaleBox() const { return scale_; }

private:
    HistogramChart* chart_;
    QComboBox* scale_;
};

} // namespace pixelscope
