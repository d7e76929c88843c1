#pragma once

#include "core/batch/histogram_batch.h"
#include "core/report/table.h"

#include <QJsonObject>

namespace pixelscope {

QJsonObject toJson(const HistogramRecord& record);

/// A line per bin, or a line per channel.
enum class HistogramCsv { PerBin, PerChannel };

QByteArray csvHeader(HistogramCsv kind);
QByteArray csvLines(const HistogramRecord& record, HistogramCsv kind);

/// For each level, its non-zero counts in the order B, G, R, as "17B<TAB>204".
QByteArray levelList(const Histogram& histogram);

QString titleOf(Channel channel);

/// A column per channel.
Table statisticsTable(const Histogram& histogram);

/// A batch at a glance: its headings, and a row for each record.
QStringList histogramHeadings();
QStringList summaryRow(const HistogramRecord& record);

} // namespace pixelscope
