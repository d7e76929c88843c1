#pragma once

#include <QString>

#include <filesystem>

namespace pixelscope {

/// File names are bytes on Unix and need not be UTF-8, so they travel as paths, not as strings.
using Path = std::filesystem::path;

/// For people to read: bytes that are not UTF-8 show as U+FFFD.
QString displayText(const Path& path);

/// For Qt interfaces that carry only strings: a byte that is not UTF-8 becomes a lone surrogate, U+DC80..U+DCFF.
QString losslessText(const Path& path);

/// The inverse of losslessText, and the way from any string to a path.
Path pathFromText(const QString& text);

/// In lower case, without the dot.
QString extensionOf(const Path& path);

/// The name's very bytes, and back.
QByteArray bytesOf(const Path& path);
Path pathFromBytes(const QByteArray& bytes);

/// QDir::tempPath gives an empty path for a folder that is missing, and files would then go elsewhere in silence.
Path temporaryFolder();

/// One word for a POSIX shell, quoted only where it has to be.
QString shellWord(const Path& word);

} // namespace pixelscope
