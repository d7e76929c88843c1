#include "ui/session/mime.h"

#include "core/io/image_file.h"
#include "ui/session/exporting.h"

#include <QBuffer>
#include <QMimeData>
#include <QTemporaryFile>
#include <QUrl>

namespace pixelscope {

std::vector<Path> localFilesIn(const QMimeData& data) {
    std::vector<Path> paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            // toLocalFile knows drive letters, but spoils bytes that are not UTF-8.
            const bool spoilt = url.toLocalFile().contains(QChar::ReplacementCharacter);
            paths.push_back(spoilt
                                ? pathFromBytes(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toUtf8()))
                                : pathFromText(url.toLocalFile()));
        }
    }
    return paths;
}

Picture pastedPicture(const QByteArray& png, const QImage& image, const Progress& progress) {
    QBuffer encoded;
    if (png.isEmpty()) {
        image.save(&encoded, "PNG", 90);
    }
    QTemporaryFile file;
    appendTo(file, png.isEmpty() ? encoded.data() : png);
    return ImageFile(pathFromText(file.fileName())).read(progress);
}

} // namespace pixelscope
