#include "core/support/shell.h"

#include <QRegularExpression>

namespace pixelscope {
namespace {

QString posixWord(const QString& text) {
    static const QRegularExpression plain(QStringLiteral(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)"));
    if (plain.match(text).hasMatch()) {
        return text;
    }
    QString quoted;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (const auto byte = escapedByteAt(text, at)) {
            quoted += QStringLiteral(R"*('"$(printf '\%1')"')*").arg(*byte, 0, 8);
        } else {
            quoted += text[at] == u'\'' ? QStringLiteral(R"('\'')") : QString(text[at]);
        }
    }
    return u'\'' + quoted + u'\'';
}

/// PowerShell takes typographic quotes for quotes too.
QString powerShellWord(QString text) {
    static const QRegularExpression plain(QStringLiteral(R"(\A[A-Za-z0-9_./][A-Za-z0-9_:./-]*\z)"));
    static const QRegularExpression specialInDoubleQuotes(QStringLiteral(R"(["%$`!\n\x{201C}-\x{201E}]|\\\z)"));
    static const QRegularExpression singleQuote(QStringLiteral(R"((['\x{2018}-\x{201B}]))"));
    if (plain.match(text).hasMatch()) {
        return text;
    }
    return text.contains(specialInDoubleQuotes) ? u'\'' + text.replace(singleQuote, R"(\1\1)") + u'\''
                                                : u'"' + text + u'"';
}

} // namespace

QString shellWord(const QString& text, Shell shell) {
    return shell == Shell::Posix ? posixWord(text) : powerShellWord(text);
}

QString printingJson(const QString& json, Shell shell) {
    if (shell == Shell::Posix) {
        return "printf %s " + posixWord(json);
    }
    // Windows PowerShell sends only ASCII down a pipe.
    QString ascii;
    for (const QChar unit : json) {
        ascii += unit.unicode() < 0x80 ? QString(unit)
                                       : QStringLiteral("\\u%1").arg(int{unit.unicode()}, 4, 16, QLatin1Char('0'));
    }
    return "echo " + powerShellWord(ascii);
}

} // namespace pixelscope
