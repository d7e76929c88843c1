#pragma once

#include "core/support/path_text.h"

#include <QJsonObject>

/// Files that hold text and not pixels. They may be pipes. Every failure is an InputError that names the file.
namespace pixelscope {

/// As UTF-8, also of a file in UTF-16, and cut off where no report or recipe would go on.
QByteArray loadText(const Path& path);

/// The JSON object in a file of this version's schema.
QJsonObject loadDocument(const Path& path);

} // namespace pixelscope
