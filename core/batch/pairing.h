#pragma once

#include "core/support/path_text.h"

#include <optional>
#include <vector>

namespace pixelscope {

struct FilePair {
    Path fine;
    std::optional<Path> coarse;
    Path outputStem; ///< that no other pair has
};

struct Pairing {
    std::vector<FilePair> pairs; ///< at least one
    std::vector<Path> unpaired;  ///< of either folder
};

/// Two folders are paired by file name without extension; a coarse file goes with every fine one. Throws InputError.
Pairing pairFiles(const Path& fine, const std::optional<Path>& coarse);

} // namespace pixelscope
