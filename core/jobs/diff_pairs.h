#pragma once

#include "core/support/error.h"

#include <vector>

namespace pixelscope {

/// A reference file, and its partner among each candidate's files.
struct DiffFileSet {
    Path reference;
    std::vector<std::optional<Path>> candidates;
};

struct DiffPairs {
    std::vector<DiffFileSet> sets;           ///< by name
    std::vector<std::vector<Path>> leftOver; ///< for each candidate, its files without a reference
    Messages notices = {};                   ///< of files that are not looked at
};

/// Files pair as they are. Folders pair their images, in all subfolders, by relative path without the extension, once
/// one of `suffixes` is taken off candidates' names. Throws InputError if nothing of a candidate pairs.
DiffPairs pairForDiff(const Path& reference, const std::vector<Path>& candidates, const QStringList& suffixes);

} // namespace pixelscope
