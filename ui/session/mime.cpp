#include "ui/session/mime.h"

#include "core/io/image_file.h"
#include "core/support/tr.h"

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
    QTemporaryFile file;
    if (!file.open() || !(png.isEmpty() ? image.save(&file, "PNG", 90) : file.write(png) == png.size()) ||
        !file.flush()) {
        throw InputError(Tr::bilingual("The image cannot be pasted: %1").arg(file.errorString()));
    }
    return ImageFile(pathFromText(file.fileName())).read(progress);
}

} // namespace pixelscope
