#pragma once

#include "core/operations/operation.h"

namespace pixelscope {

bool isFolder(const Path& path);

/// The files directly in a folder that have an image's extension and are not hidden, by name.
/// Throws InputError if there are none.
std::vector<Path> imagesIn(const Path& folder);

/// Names the folder's subfolders, apart from hidden ones and `output`. Empty if it has none.
Message subfolderNotice(const Path& folder, const std::optional<Path>& output);

/// The files of one run of an operation.
struct FileSet {
    PerInput<Path> inputs;
    Path outputStem = {}; ///< that no other set has
};

struct Pairing {
    std::vector<FileSet> sets;  ///< at least one
    std::vector<Path> unpaired; ///< of any folder
};

/// A set for each file that the first input stands for. Further folders are paired with it by file name without
/// extension, and a further file goes with every set. Throws InputError.
Pairing pairFiles(const PerInput<Path>& inputs);

/// A set for each file, and for each image of each folder. A folder without any stays, to fail in its turn.
Pairing listFiles(const std::vector<Path>& paths);

} // namespace pixelscope
