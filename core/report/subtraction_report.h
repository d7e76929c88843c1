#pragma once

#include "core/batch/subtraction_batch.h"
#include "core/report/table.h"

#include <QJsonObject>

namespace pixelscope {

QJsonObject toJson(const SubtractionRecord& record);

QByteArray subtractionCsvHeader();
QByteArray csvLines(const SubtractionRecord& record);

/// "scale 4, nearest, clamp": what must stand beside every figure.
QString methodText(const SubtractionOptions& options);

/// A name and a value a row, without headings.
Table metricsTable(const Metrics& metrics, Mode mode);

/// A batch at a glance: its headings, and a row for each record.
QStringList subtractionHeadings();
QStringList summaryRow(const SubtractionRecord& record);

} // namespace pixelscope
