#pragma once

#include <QStringList>

#include <cstdio>

namespace pixelscope {

/// The program's arguments, in a form that pathFromText turns back into the very names.
/// Windows' shells leave wildcards to the program, so there they are expanded here.
QStringList losslessArguments(int argc, char** argv);

/// Whether stderr is a terminal, on which a line can be rewritten.
bool onTerminal();

/// Writes UTF-8 to stdout or stderr at once: as these very bytes, or as characters to a console. Sets errno where it
/// fails.
bool writeText(std::FILE* stream, QByteArrayView text);

} // namespace pixelscope
