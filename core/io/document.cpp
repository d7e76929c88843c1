#include "core/io/document.h"

#include "core/io/files.h"
#include "core/support/report.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace pixelscope {

QByteArray loadText(const Path& path) {
    constexpr std::uint64_t longestText = 64 << 20;
    QByteArray text;
    try {
        const std::unique_ptr<io::ByteSource> file = io::openInputFile(path, {});
        text = file->bytes(0, std::min(file->size(), longestText));
    } catch (const io::FileFault& fault) {
        throw InputError(aboutFile(path, fault.message()));
    }
    // Windows PowerShell saves redirected output as UTF-16.
    if (const auto encoding = QStringConverter::encodingForData(text)) {
        text = QString(QStringDecoder(*encoding)(text)).toUtf8();
    }
    return text;
}

QJsonObject loadDocument(const Path& path) {
    const QByteArray text = loadText(path);
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        throw InputError(aboutFile(path, Tr::bilingual("Line %1 is not JSON: %2.")
                                             .arg(text.left(error.offset).count('\n') + 1, error.errorString())));
    }
    if (document["schema"].toInt() > jsonSchema) {
        throw InputError(Tr::bilingual("%1 was written by a newer version of Pixelscope.").arg(displayText(path)));
    }
    if (document["schema"].toInt() != jsonSchema) {
        throw InputError(aboutFile(path, Tr::bilingual("It must have the field “schema”: %1.").arg(jsonSchema)));
    }
    return document.object();
}

} // namespace pixelscope
