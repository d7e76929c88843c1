#pragma once

#include "core/support/file_system.h"

#include <QString>

/// A path's text has "/" between its parts on every system, so that reports, recipes and scripts travel.
namespace pixelscope {

/// For people to read: bytes that are not UTF-8 show as U+FFFD.
QString displayText(const Path& path);

/// For Qt interfaces that carry only strings: a byte that is not UTF-8 becomes a lone surrogate, U+DC80..U+DCFF.
QString losslessText(const Path& path);

/// The inverse of losslessText, and the way from any string to a path.
Path pathFromText(const QString& text);

/// The name's very bytes, and back. On Windows they are UTF-8.
QByteArray bytesOf(const Path& path);
Path pathFromBytes(const QByteArray& bytes);

/// In lower case, without the dot.
inline QString extensionOf(const Path& path) {
    return displayText(path.extension()).mid(1).toLower();
}

/// The byte that losslessText has put at this place, if any.
inline std::optional<unsigned char> escapedByteAt(const QString& text, qsizetype at) {
    const bool isLone = text[at].isLowSurrogate() && (at == 0 || !text[at - 1].isHighSurrogate());
    return isLone ? std::optional(text[at].cell()) : std::nullopt;
}

} // namespace pixelscope
