#pragma once

#include "core/support/path_text.h"

#include <vector>

namespace pixelscope {

bool isFolder(const Path& path);

/// The files directly in a folder that have an image's extension and are not hidden, by name.
/// Throws InputError if there are none.
std::vector<Path> imagesIn(const Path& folder);

/// Each folder replaced by its images. One that gives none stays, to fail in its turn as any bad file does.
std::vector<Path> expandFolders(const std::vector<Path>& paths);

} // namespace pixelscope
