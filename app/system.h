#pragma once

#include <QStringList>

namespace pixelscope {

/// The program's arguments, in a form that pathFromText turns back into the very bytes.
QStringList losslessArguments(int argc, char** argv);

/// Whether stderr is a terminal, on which a line can be rewritten.
bool onTerminal();

} // namespace pixelscope
