#include "core/support/path_text.h"

namespace pixelscope {

QString displayText(const Path& path) {
    return QString::fromUtf8(bytesOf(path));
}

QString losslessText(const Path& path) {
    return QString::fromStdWString(path.native()).replace(u'\\', u'/');
}

Path pathFromText(const QString& text) {
    return text.toStdWString();
}

QByteArray bytesOf(const Path& path) {
    return losslessText(path).toUtf8();
}

Path pathFromBytes(const QByteArray& bytes) {
    return pathFromText(QString::fromUtf8(bytes));
}

} // namespace pixelscope
