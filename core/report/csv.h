#pragma once

#include <QJsonObject>
#include <QStringList>

namespace pixelscope {

/// With the members of the object under `key` moved up beside it, `prefix` before their names.
QJsonObject flattened(QJsonObject fields, const QString& key, const QString& prefix = {});

/// The named fields of `values` as one line of CSV, whatever the locale. A missing field is empty, a list is joined,
/// and text that a spreadsheet would run as a formula gets an apostrophe in front.
QByteArray csvLine(const QStringList& columns, const QJsonObject& values);
QByteArray csvHeader(const QStringList& columns);

/// With an apostrophe in front, if a spreadsheet would run it as a formula.
QString spreadsheetText(const QString& text);

} // namespace pixelscope
