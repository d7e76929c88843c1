#pragma once

#include "core/support/progress.h"

namespace pixelscope {

/// Works on a file, and returns the step that hands its result over.
using FileWork = std::function<std::function<void()>(std::size_t index, const Progress& progress)>;

/// Works on several files at once, and hands the results over one at a time, in order. At most `workers` results exist
/// at any moment, so memory does not grow with the number of files.
void runInOrder(std::size_t count, int workers, const FileWork& work, const Progress& progress);

} // namespace pixelscope
