#pragma once

#include "core/io/byte_source.h"
#include "core/support/path_text.h"
#include "core/support/progress.h"

namespace pixelscope::io {

/// Opens a file, or takes in all that a pipe delivers. Throws FileFault.
std::unique_ptr<ByteSource> openInputFile(const Path& path, const Progress& waiting);

} // namespace pixelscope::io
