#include "core/report/csv.h"

#include "core/support/number_text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QVariant>

namespace pixelscope {
namespace {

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

} // namespace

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

} // namespace pixelscope
