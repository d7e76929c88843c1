#include "core/support/path_text.h"

#include <QRegularExpression>

namespace pixelscope {
namespace {

constexpr char16_t escapedByteBase = 0xDC00;

bool isEscapedByte(const QString& text, qsizetype at) {
    return text[at].isLowSurrogate() && (at == 0 || !text[at - 1].isHighSurrogate());
}

} // namespace

QByteArray bytesOf(const Path& path) {
    const std::u8string bytes = path.u8string();
    return {reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)};
}

Path pathFromBytes(const QByteArray& bytes) {
    return std::u8string(bytes.begin(), bytes.end());
}

QString displayText(const Path& path) {
    return QString::fromUtf8(bytesOf(path));
}

QString losslessText(const Path& path) {
    const QByteArray bytes = bytesOf(path);
    QString text;
    for (qsizetype at = 0; at < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[at]);
        const QByteArray sequence = bytes.mid(at, lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4);
        // The space keeps the decoder from dropping U+FEFF as a byte order mark.
        const QString decoded = QString::fromUtf8(' ' + sequence).mid(1);
        const bool valid = decoded.toUtf8() == sequence;
        text += valid ? decoded : QString(QChar(escapedByteBase + lead));
        at += valid ? sequence.size() : 1;
    }
    return text;
}

Path pathFromText(const QString& text) {
    QByteArray bytes;
    qsizetype start = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (isEscapedByte(text, at)) {
            bytes += text.mid(start, at - start).toUtf8() + static_cast<char>(text[at].unicode() - escapedByteBase);
            start = at + 1;
        }
    }
    bytes += text.mid(start).toUtf8();
    return pathFromBytes(bytes);
}

QString extensionOf(const Path& path) {
    return displayText(path.extension()).mid(1).toLower();
}

Path temporaryFolder() {
    return qEnvironmentVariableIsEmpty("TMPDIR") ? "/tmp" : pathFromBytes(qgetenv("TMPDIR"));
}

QString shellWord(const Path& word) {
    static const QRegularExpression plain(QStringLiteral(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)"));
    QString text = losslessText(word);
    if (plain.match(text).hasMatch()) {
        return text;
    }
    QString quoted;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (isEscapedByte(text, at)) {
            quoted += QStringLiteral(R"*('"$(printf '\%1')"')*").arg(text[at].unicode() - escapedByteBase, 0, 8);
        } else {
            quoted += text[at] == u'\'' ? QStringLiteral(R"('\'')") : QString(text[at]);
        }
    }
    return u'\'' + quoted + u'\'';
}

} // namespace pixelscope
