#pragma once

#include "core/support/progress.h"

#include <QByteArrayView>

namespace pixelscope::cli {

/// Results, to stdout. Throws InputError when they cannot be written, as on a full disk.
void print(QByteArrayView text);

// Everything else goes to stderr.
void printNotice(const Message& message);
void printError(const Message& message);

/// Shows a percentage on a terminal, once the work has taken long enough for anyone to wonder.
Progress consoleProgress();

} // namespace pixelscope::cli
