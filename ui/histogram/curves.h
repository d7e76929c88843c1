#pragma once

#include "ui/histogram/series.h"
#include "ui/widgets/chart.h"

namespace pixelscope {

enum class CountScale { Linear, Log, Cumulative };

struct CurveView {
    QCPRange values;
    CountScale scale = CountScale::Linear;
    bool stacked = false; ///< the lane is one of several, and so is low
};

/// Adds a lettered curve for each series to a lane of a chart, and fits the lane's axes to them.
void plotCurves(QCPAxisRect& lane, const std::vector<const Series*>& members, const CurveView& view);

} // namespace pixelscope
