#include "app/cli/terminal.h"

#include <unistd.h>

namespace pixelscope::cli {

bool onTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace pixelscope::cli
