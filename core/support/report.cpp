#include "core/support/report.h"

#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <utility>

namespace pixelscope {
namespace {

constexpr const char* opening = "{\"results\":[\n";

/// Terminals give East Asian characters two columns.
qsizetype columnsOf(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar c) {
               return (c >= u'\u2E80' && c < u'\uD7B0') || (c >= u'\uFF01' && c <= u'\uFF60');
           });
}

QByteArray csvCell(const QJsonValue& value) {
    if (value.isDouble()) {
        return csvNumber(value.toDouble());
    }
    static const QRegularExpression needsQuotes(QStringLiteral("[\",;\t\r\n]"));
    QString text =
        spreadsheetText(value.isArray() ? value.toVariant().toStringList().join(u' ') : value.toVariant().toString());
    return (text.contains(needsQuotes) ? u'"' + text.replace(u'"', "\"\"") + u'"' : text).toUtf8();
}

/// Without group separators, so that figures can be pasted elsewhere.
QLocale figureLocale() {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale;
}

} // namespace

QString alignedText(const Table& table) {
    QList<qsizetype> widths;
    for (const QStringList& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column) {
            widths[column] = std::max(widths[column], columnsOf(row[column]));
        }
    }
    QString text;
    for (const QStringList& row : table) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            text += printable(row[column]) +
                    QString(std::max<qsizetype>(0, widths[column] - columnsOf(row[column])) + 2, u' ');
        }
        while (text.endsWith(u' ')) {
            text.chop(1);
        }
        text += u'\n';
    }
    return text;
}

QString printable(QString text) {
    std::ranges::replace_if(
        text, [](QChar c) { return c.category() == QChar::Other_Control && c != u'\n'; }, QChar::ReplacementCharacter);
    return text;
}

QByteArray toJsonText(QJsonObject document) {
    document["schema"] = jsonSchema;
    return QJsonDocument(document).toJson();
}

QJsonValue jsonNumber(double value) {
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue();
}

QJsonValue jsonCount(std::uint64_t count) {
    return static_cast<qint64>(count);
}

QByteArray ResultsJson::next(const QJsonObject& result) {
    return (std::exchange(started_, true) ? ",\n" : opening) + QJsonDocument(result).toJson(QJsonDocument::Compact);
}

QByteArray ResultsJson::end(QJsonObject otherMembers) const {
    otherMembers["schema"] = jsonSchema;
    return (started_ ? "" : opening) + ("\n]," + QJsonDocument(otherMembers).toJson(QJsonDocument::Compact).mid(1)) +
           '\n';
}

QByteArray csvNumber(double number) {
    return isWhole(number) ? QByteArray::number(static_cast<qint64>(number))
                           : QByteArray::number(number, 'g', QLocale::FloatingPointShortest);
}

QJsonObject joined(QJsonObject fields, const QJsonObject& more) {
    for (auto member = more.begin(); member != more.end(); ++member) {
        fields[member.key()] = member.value();
    }
    return fields;
}

QJsonObject flattened(const QJsonObject& fields) {
    QJsonObject flat = fields;
    for (auto member = fields.begin(); member != fields.end(); ++member) {
        const QJsonObject inner = member.value().toObject();
        for (auto part = inner.begin(); part != inner.end(); ++part) {
            flat[member.key() + u'_' + part.key()] = part.value();
        }
    }
    return flat;
}

QByteArray csvLine(const QStringList& columns, const QJsonObject& values) {
    QByteArrayList cells;
    for (const QString& column : columns) {
        cells << csvCell(values[column]);
    }
    return cells.join(',') + '\n';
}

QByteArray csvHeader(const QStringList& columns) {
    return columns.join(u',').toUtf8() + '\n';
}

QString spreadsheetText(const QString& text) {
    static const QRegularExpression formula(QStringLiteral(R"(\A(\s*[-=+@]|[\t\r]))"));
    return text.contains(formula) ? u'\'' + text : text;
}

bool isWhole(double value) {
    return value == std::trunc(value) && std::abs(value) < 1e15;
}

QString numberText(double value) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? "–" : value > 0 ? "∞" : "-∞";
    }
    return isWhole(value) ? figureLocale().toString(static_cast<qint64>(value))
                          : figureLocale().toString(value, 'g', 6);
}

QString sampleText(double value) {
    return std::isnan(value) ? "NaN" : numberText(value);
}

QString countText(std::uint64_t count) {
    return QLocale().toString(static_cast<qulonglong>(count));
}

QString percentText(double share) {
    // Nearly all must not read as all.
    int digits = 3;
    while (share < 1 && digits < 17 && QString::number(100 * share, 'g', digits) == "100") {
        ++digits;
    }
    return (digits > 3 ? figureLocale().toString(100 * share, 'g', digits) : roundedText(100 * share)) + " %";
}

QString roundedText(double value) {
    return std::isfinite(value) && std::abs(value) < 100 ? figureLocale().toString(value, 'g', 3)
                                                         : numberText(std::round(value));
}

} // namespace pixelscope
