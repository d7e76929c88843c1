#pragma once

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace pixelscope {

/// The version of every JSON document's fields.
constexpr int jsonSchema = 1;

/// With the schema added.
QByteArray toJsonText(QJsonObject document);

/// Null for NaN and the infinities, which JSON lacks.
QJsonValue jsonNumber(double value);
QJsonValue jsonCount(std::uint64_t count);

/// With the members of the object under `key` moved up beside it, `prefix` before their names.
QJsonObject flattened(QJsonObject fields, const QString& key, const QString& prefix = {});

/// The named fields of `values` as one line of CSV, whatever the locale. A missing field is empty, a list is joined,
/// and text that a spreadsheet would run as a formula gets an apostrophe in front.
QByteArray csvLine(const QStringList& columns, const QJsonObject& values);
QByteArray csvHeader(const QStringList& columns);

/// With an apostrophe in front, if a spreadsheet would run it as a formula.
QString spreadsheetText(const QString& text);

/// For people: rows of translated, formatted cells, the first row being the headings.
using Table = std::vector<QStringList>;

/// Columns aligned with spaces.
QString alignedText(const Table& table);

/// With control characters replaced, so that a file's name cannot steer a terminal.
QString printable(QString text);

/// For people: six significant digits, a whole number in full, ∞, or a dash for NaN.
QString numberText(double value);
QString countText(std::uint64_t count);
QString percentText(double share);
/// Three significant digits, and no unit.
QString roundedText(double value);
QString sizeText(int width, int height);

} // namespace pixelscope
