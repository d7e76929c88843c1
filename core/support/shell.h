#pragma once

#include "core/support/path_text.h"

/// Commands for people to paste.
namespace pixelscope {

enum class Shell { Posix, PowerShell };

constexpr Shell usualShell = onWindows ? Shell::PowerShell : Shell::Posix;

/// One word, quoted only where it has to be. The text may come from losslessText. PowerShell's is cmd's too, where that
/// can be.
QString shellWord(const QString& text, Shell shell = usualShell);

/// A command that prints one line of JSON into a pipe.
QString printingJson(const QString& json, Shell shell = usualShell);

} // namespace pixelscope
