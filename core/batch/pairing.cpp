#include "core/batch/pairing.h"

#include "core/batch/folders.h"
#include "core/support/error.h"
#include "core/support/tr.h"

#include <algorithm>
#include <map>
#include <set>

namespace pixelscope {
namespace {

using FilesByStem = std::map<Path, std::vector<Path>>;

FilesByStem byStem(const std::vector<Path>& files) {
    FilesByStem groups;
    for (const Path& file : files) {
        groups[file.stem()].push_back(file);
    }
    return groups;
}

/// Of several files with the right stem, only the one with the same extension is certain.
std::optional<Path> partnerAmong(const std::vector<Path>& candidates, const Path& fine) {
    const auto found = std::ranges::find_if(candidates, [&](const Path& candidate) {
        return candidates.size() == 1 || candidate.filename() == fine.filename();
    });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

/// a.png and a.jpg must not share an output, nor take that of a.png.tif.
Path outputStemFor(const Path& file, const FilesByStem& all) {
    if (all.at(file.stem()).size() == 1) {
        return file.stem();
    }
    Path stem = file.filename();
    while (all.contains(stem)) {
        stem += "_";
    }
    return stem;
}

} // namespace

Pairing pairFiles(const Path& fine, const std::optional<Path>& coarse) {
    const bool twoFolders = coarse && isFolder(*coarse);
    if (twoFolders && !isFolder(fine)) {
        throw InputError(
            Tr::bilingual("%1 is a folder, so the fine input must be a folder too.").arg(displayText(*coarse)));
    }
    const std::vector<Path> fineFiles = isFolder(fine) ? imagesIn(fine) : std::vector{fine};
    const std::vector<Path> coarseFiles = twoFolders ? imagesIn(*coarse) : std::vector<Path>();
    const FilesByStem fineGroups = byStem(fineFiles);
    FilesByStem coarseGroups = byStem(coarseFiles);
    std::set<Path> leftOver(coarseFiles.begin(), coarseFiles.end());

    Pairing pairing;
    for (const Path& file : fineFiles) {
        const auto partner = twoFolders ? partnerAmong(coarseGroups[file.stem()], file) : coarse;
        if (twoFolders && !partner) {
            pairing.unpaired.push_back(file);
        } else {
            leftOver.erase(partner.value_or(Path()));
            pairing.pairs.push_back({file, partner, outputStemFor(file, fineGroups)});
        }
    }
    if (pairing.pairs.empty()) {
        throw InputError(Tr::bilingual("No file in %1 has a partner of the same name in %2.")
                             .arg(displayText(fine), displayText(*coarse)));
    }
    pairing.unpaired.insert(pairing.unpaired.end(), leftOver.begin(), leftOver.end());
    return pairing;
}

} // namespace pixelscope
