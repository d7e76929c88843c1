#include "core/report/table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace pixelscope {
namespace {

bool isWhole(double value) {
    return value == std::trunc(value) && std::abs(value) < 1e15;
}

QString csvCell(const QJsonValue& value) {
    if (value.isDouble()) {
        const double number = value.toDouble();
        return isWhole(number) ? QString::number(value.toInteger())
                               : QString::number(number, 'g', QLocale::FloatingPointShortest);
    }
    static const QRegularExpression needsQuotes(QStringLiteral("[\",;\t\r\n]"));
    QString text =
        spreadsheetText(value.isArray() ? value.toVariant().toStringList().join(u' ') : value.toVariant().toString());
    return text.contains(needsQuotes) ? u'"' + text.replace(u'"', "\"\"") + u'"' : text;
}

/// Terminals give East Asian characters two columns.
qsizetype columnsOf(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar c) {
               return (c >= u'\u2E80' && c < u'\uD7B0') || (c >= u'\uFF01' && c <= u'\uFF60');
           });
}

/// Without group separators, so that figures can be pasted elsewhere.
QLocale figureLocale() {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale;
}

} // namespace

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

QJsonObject flattened(QJsonObject fields, const QString& key, const QString& prefix) {
    const QJsonObject inner = fields.take(key).toObject();
    for (auto member = inner.begin(); member != inner.end(); ++member) {
        fields[prefix + member.key()] = member.value();
    }
    return fields;
}

QByteArray csvLine(const QStringList& columns, const QJsonObject& values) {
    QStringList cells;
    for (const QString& column : columns) {
        cells << csvCell(values[column]);
    }
    return csvHeader(cells);
}

QByteArray csvHeader(const QStringList& columns) {
    return columns.join(u',').toUtf8() + '\n';
}

QString spreadsheetText(const QString& text) {
    static const QRegularExpression formula(QStringLiteral(R"(\A(\s*[-=+@]|[\t\r]))"));
    return text.contains(formula) ? u'\'' + text : text;
}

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

QString numberText(double value) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? "–" : value > 0 ? "∞" : "-∞";
    }
    return isWhole(value) ? figureLocale().toString(static_cast<qint64>(value))
                          : figureLocale().toString(value, 'g', 6);
}

QString countText(std::uint64_t count) {
    return QLocale().toString(static_cast<qulonglong>(count));
}

QString percentText(double share) {
    return roundedText(100 * share) + " %";
}

QString roundedText(double value) {
    return std::isfinite(value) && std::abs(value) < 100 ? figureLocale().toString(value, 'g', 3)
                                                         : numberText(std::round(value));
}

QString sizeText(int width, int height) {
    return QStringLiteral("%1×%2").arg(width).arg(height);
}

} // namespace pixelscope
