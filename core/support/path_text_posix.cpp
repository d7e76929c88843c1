#include "core/support/path_text.h"

namespace pixelscope {

QByteArray bytesOf(const Path& path) {
    return QByteArray::fromStdString(path.native());
}

Path pathFromBytes(const QByteArray& bytes) {
    return bytes.toStdString();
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
        text += valid ? decoded : QString(QChar(0xDC00 + lead));
        at += valid ? sequence.size() : 1;
    }
    return text;
}

Path pathFromText(const QString& text) {
    QByteArray bytes;
    qsizetype start = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (const auto byte = escapedByteAt(text, at)) {
            bytes += text.mid(start, at - start).toUtf8() + static_cast<char>(*byte);
            start = at + 1;
        }
    }
    bytes += text.mid(start).toUtf8();
    return pathFromBytes(bytes);
}

} // namespace pixelscope
