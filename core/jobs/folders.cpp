#include "core/jobs/folders.h"

#include "core/io/formats.h"
#include "core/support/error.h"
#include "core/support/message.h"

#include <QMimeDatabase>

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
std::optional<Path> partnerAmong(const std::vector<Path>& candidates, const Path& first) {
    const auto found = std::ranges::find_if(candidates, [&](const Path& candidate) {
        return candidates.size() == 1 || candidate.filename() == first.filename();
    });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

/// a.png and a.jpg must not share an output, nor take that of a.png.tif, nor must a.png of two folders.
Path outputStemFor(const Path& file, const FilesByStem& all, std::set<Path>& taken) {
    if (all.at(file.stem()).size() == 1) {
        return file.stem();
    }
    Path stem = file.filename();
    while (all.contains(stem) || !taken.insert(stem).second) {
        stem += "_";
    }
    return stem;
}

/// Also under the extension of a compressor, as in m31.fits.gz.
bool looksLikeImage(const Path& file) {
    static const QStringList extensions = io::imageExtensions();
    static const QStringList compressors{"gz", "bz2", "xz", "zst", "zip", "z"};
    return extensions.contains(extensionOf(compressors.contains(extensionOf(file)) ? file.stem() : file)) ||
           hasImageMimeType(file);
}

/// As imagesIn, and adds notices that name the other images and the subfolders, apart from hidden ones and `output`.
std::vector<Path> listFolder(const Path& folder, const std::optional<Path>& output, Messages& notices) {
    const QStringList extensions = readableExtensions();
    std::vector<Path> files;
    QStringList subfolders;
    QStringList unread;
    for (const FolderEntry& entry : entriesIn(folder)) {
        if (entry.isHidden) {
            continue;
        }
        if (entry.isFolder) {
            if (!output || !isSameFile(entry.path, *output)) {
                subfolders << displayText(entry.path.filename());
            }
        } else if (extensions.contains(extensionOf(entry.path))) {
            files.push_back(entry.path);
        } else if (looksLikeImage(entry.path)) {
            unread << displayText(entry.path.filename());
        }
    }
    Messages leftOut;
    if (!subfolders.isEmpty()) {
        leftOut
            << Tr::bilingual("The subfolders of %1 are left out: %2").arg(displayText(folder), firstFewOf(subfolders));
    }
    if (!unread.isEmpty()) {
        leftOut << Tr::bilingual("Files in %1 are left out, as their extensions name no format that is read: %2")
                       .arg(displayText(folder), firstFewOf(unread));
    }
    notices << leftOut;
    if (files.empty()) {
        const Message why = listed(leftOut, ". ");
        throw InputError(Tr::bilingual("The folder %1 holds no images.").arg(displayText(folder)) +
                         (why.isEmpty() ? why : " " + why));
    }
    return files;
}

} // namespace

std::vector<FolderEntry> entriesIn(const Path& folder) {
    FolderListing listing = listingOf(folder);
    if (listing.error) {
        throw InputError(aboutFile(folder, systemMessage(listing.error)));
    }
    return std::move(listing.entries);
}

bool hasImageMimeType(const Path& path) {
    return isFile(path) && QMimeDatabase().mimeTypeForFile(losslessText(path)).name().startsWith("image/");
}

QString firstFewOf(const QStringList& names) {
    constexpr qsizetype mostNames = 5;
    return names.mid(0, mostNames).join(", ") + (names.size() > mostNames ? ", …" : "");
}

std::vector<Path> imagesIn(const Path& folder) {
    Messages ignored;
    return listFolder(folder, {}, ignored);
}

Pairing pairFiles(const std::vector<Path>& firsts, const PerInput<Path>& further, const std::optional<Path>& output) {
    Pairing pairing;
    pairing.isBatch = firsts.size() > 1 || isFolder(firsts.front());
    std::vector<Path> firstFiles;
    for (const Path& first : firsts) {
        std::ranges::copy(isFolder(first) ? listFolder(first, output, pairing.notices) : std::vector{first},
                          std::back_inserter(firstFiles));
    }
    PerInput<Path> inputs{firsts.front()};
    inputs.insert(inputs.end(), further.begin(), further.end());
    std::map<std::size_t, FilesByStem> folders; // by input
    std::set<Path> leftOver;
    for (std::size_t input = 1; input < inputs.size(); ++input) {
        if (inputs[input] && isFolder(*inputs[input])) {
            if (!pairing.isBatch) {
                throw InputError(Tr::bilingual("%1 is a folder, so the first input must be a folder too.")
                                     .arg(displayText(*inputs[input])));
            }
            const std::vector<Path> files = listFolder(*inputs[input], output, pairing.notices);
            leftOver.insert(files.begin(), files.end());
            folders[input] = byStem(files);
        }
    }

    const FilesByStem firstGroups = byStem(firstFiles);
    std::set<Path> takenStems;
    std::size_t lacking = 0;
    for (const Path& file : firstFiles) {
        FileSet set{inputs, outputStemFor(file, firstGroups, takenStems)};
        set.inputs.front() = file;
        bool complete = true;
        for (auto& [input, groups] : folders) {
            set.inputs[input] = partnerAmong(groups[file.stem()], file);
            complete &= set.inputs[input].has_value();
            lacking = set.inputs[input] ? lacking : input;
        }
        if (!complete) {
            pairing.unpaired.push_back(file);
            continue;
        }
        for (const auto& [input, groups] : folders) {
            leftOver.erase(*set.inputs[input]);
        }
        pairing.sets.push_back(std::move(set));
    }
    if (pairing.sets.empty()) {
        throw InputError(Tr::bilingual("No file in %1 has a partner of the same name in %2.")
                             .arg(displayText(firsts.front()), displayText(*inputs[lacking])));
    }
    pairing.unpaired.insert(pairing.unpaired.end(), leftOver.begin(), leftOver.end());
    return pairing;
}

Pairing listFiles(const std::vector<Path>& paths) {
    Pairing listed;
    for (const Path& path : paths) {
        std::vector files{path};
        if (isFolder(path)) {
            failureOf(path, [&] { files = listFolder(path, {}, listed.notices); });
        }
        std::ranges::transform(files, std::back_inserter(listed.sets),
                               [](const Path& file) { return FileSet{{file}}; });
    }
    return listed;
}

} // namespace pixelscope
