#pragma once

#include "core/operations/histogram/histogram.h"
#include "ui/widgets/chart.h"

namespace pixelscope {

/// One curve of a histogram chart.
struct Series {
    QString letter; ///< at its peak, so that colour is not needed to tell it apart
    Channel channel = Channel::Grey;
    Bins bins;
    bool levels = true;     ///< each bin is a whole level and centred on it, not an interval of floats
    bool secondary = false; ///< of a second image: a bare line over the filled curve of the first

    double start() const { return bins.low - (levels ? 0.5 : 0); }
    /// A flat float image has bins without any.
    double binWidth() const { return bins.binWidth > 0 ? bins.binWidth : 1.0 / 256; }
    double edge(std::ptrdiff_t bin) const { return start() + static_cast<double>(bin) * binWidth(); }
    /// May lie outside the bins, but not far.
    std::ptrdiff_t binAt(double value) const;
};

/// One for each channel.
std::vector<Series> seriesOf(const Histogram& histogram);

/// R, G, B or L; none for grey.
QString letterOf(Channel channel);

/// The level or bin at `value`, and each series' count and percentile there.
QString hoverText(const std::vector<Series>& all, double value);

enum class CountScale { Linear, Log, Cumulative };

struct CurveView {
    QCPRange values;
    CountScale scale = CountScale::Linear;
    bool stacked = false; ///< the lane is one of several, and so is low
};

/// Adds a lettered curve for each series to a lane of a chart, and fits the lane's axes to them.
void plotCurves(QCPAxisRect& lane, const std::vector<const Series*>& members, const CurveView& view);

} // namespace pixelscope
