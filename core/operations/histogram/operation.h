#pragma once

#include "core/operations/histogram/histogram.h"
#include "core/operations/operation.h"

namespace pixelscope {

Operation histogramOperation();

QString titleOf(Channel channel);
/// The statistics that a histogram reports, which do not include `sum`.
QJsonObject toJson(const Statistics& statistics);
/// A column per channel.
Table statisticsTable(const Histogram& histogram);

class HistogramFigures : public Figures {
public:
    explicit HistogramFigures(Histogram histogram) : histogram_(std::move(histogram)) {}

    const Histogram& histogram() const { return histogram_; }

    QJsonObject json() const override;
    Table table() const override { return statisticsTable(histogram_); }
    QStringList summary() const override;
    /// A line per bin where the columns have `level`, and otherwise per channel.
    QByteArray csv(const QStringList& columns, const QJsonObject& others) const override;
    /// For each level, its non-zero counts in the order B, G, R, as "17B<TAB>204".
    QByteArray text() const override;
    /// The counts alone, as in the reports of the first release.
    QByteArray checksumBytes() const override;

private:
    Histogram histogram_;
};

} // namespace pixelscope
