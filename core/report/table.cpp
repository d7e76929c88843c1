#include "core/report/table.h"

#include <algorithm>

namespace pixelscope {
namespace {

/// Terminals give East Asian characters two columns.
qsizetype columnsOf(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar c) {
               return (c >= u'\u2E80' && c < u'\uD7B0') || (c >= u'\uFF01' && c <= u'\uFF60');
           });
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

} // namespace pixelscope
