#pragma once

namespace pixelscope::cli {

/// Whether stderr is a terminal, on which a line can be rewritten.
bool onTerminal();

} // namespace pixelscope::cli
