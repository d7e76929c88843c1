#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <vector>

/// The forms of a result: numbers and tables for people, JSON and CSV for scripts.
namespace pixelscope {

/// For people: rows of translated, formatted cells, the first row being the headings.
using Table = std::vector<QStringList>;

/// Columns aligned with spaces.
QString alignedText(const Table& table);

/// With control characters replaced, so that a file's name cannot steer a terminal.
QString printable(QString text);

/// The version of every JSON document's fields.
constexpr int jsonSchema = 1;

/// With the schema added.
QByteArray toJsonText(QJsonObject document);

/// Null for NaN and the infinities, which JSON lacks.
QJsonValue jsonNumber(double value);
QJsonValue jsonCount(std::uint64_t count);

/// A document of results, piece by piece, so that a batch need not hold them all.
class ResultsJson {
public:
    QByteArray next(const QJsonObject& result);
    /// What completes the pieces so far.
    QByteArray end(QJsonObject otherMembers = {}) const;

private:
    bool started_ = false;
};

QJsonObject joined(QJsonObject fields, const QJsonObject& more);
/// With the members of each object moved up beside it, as in `worst_x`.
QJsonObject flattened(const QJsonObject& fields);

/// The named fields of `values` as one line of CSV, whatever the locale. A missing field is empty, a list is joined,
/// and text that a spreadsheet would run as a formula gets an apostrophe in front.
QByteArray csvLine(const QStringList& columns, const QJsonObject& values);
QByteArray csvNumber(double number);
QByteArray csvHeader(const QStringList& columns);

/// With an apostrophe in front, if a spreadsheet would run it as a formula.
QString spreadsheetText(const QString& text);

/// For people: six significant digits, a whole number in full, ∞, or a dash for NaN.
QString numberText(double value);
/// The same, but with NaN spelt out.
QString sampleText(double value);

QString countText(std::uint64_t count);
QString percentText(double share);
/// Three significant digits, and no unit.
QString roundedText(double value);

/// Whether it can be written in full, as an integer.
bool isWhole(double value);

} // namespace pixelscope
