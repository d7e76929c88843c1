#pragma once

#include "core/operations/operation.h"

namespace pixelscope {

/// By name. Throws InputError.
std::vector<FolderEntry> entriesIn(const Path& folder);

/// Whether the system takes it for an image, by its name or else by its content.
bool hasImageMimeType(const Path& path);

/// For a notice that names files, of which there may be thousands.
QString firstFewOf(const QStringList& names);

/// The files directly in a folder that have an image's extension and are not hidden, by name.
/// Throws InputError if there are none.
std::vector<Path> imagesIn(const Path& folder);

/// The files of one run of an operation.
struct FileSet {
    PerInput<Path> inputs;
    Path outputStem = {}; ///< that no other set has
};

struct Pairing {
    std::vector<FileSet> sets;  ///< at least one
    std::vector<Path> unpaired; ///< of any folder
    Messages notices;           ///< of images and subfolders that are left out
    bool isBatch = false;       ///< a folder or several files were named
};

/// A set for each file that the first inputs stand for. Further folders are paired with them by file name without
/// extension, and a further file goes with every set. No notice names `output`. Throws InputError.
Pairing pairFiles(const std::vector<Path>& firsts, const PerInput<Path>& further, const std::optional<Path>& output);

/// A set for each file, and for each image of each folder. A folder without any stays, to fail in its turn.
Pairing listFiles(const std::vector<Path>& paths);

} // namespace pixelscope
