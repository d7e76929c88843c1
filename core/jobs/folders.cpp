#include "core/jobs/folders.h"

#include "core/support/error.h"
#include "core/support/message.h"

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

/// Those that are not hidden, by name.
std::vector<Path> visibleEntries(const Path& folder, std::error_code& error) {
    std::vector<Path> entries;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        if (!displayText(entry->path().filename()).startsWith(u'.')) {
            entries.push_back(entry->path());
        }
    }
    std::ranges::sort(entries);
    return entries;
}

} // namespace

bool isFolder(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

std::vector<Path> imagesIn(const Path& folder) {
    std::error_code error;
    std::vector<Path> files = visibleEntries(folder, error);
    if (error) {
        throw InputError(aboutFile(folder, systemMessage(error.value())));
    }
    std::erase_if(files, [extensions = readableExtensions()](const Path& path) {
        return !extensions.contains(extensionOf(path)) || isFolder(path);
    });
    if (files.empty()) {
        const Message subfolders = subfolderNotice(folder, {});
        throw InputError(Tr::bilingual("The folder %1 holds no images.").arg(displayText(folder)) +
                         (subfolders.isEmpty() ? subfolders : " " + subfolders));
    }
    return files;
}

Message subfolderNotice(const Path& folder, const std::optional<Path>& output) {
    constexpr qsizetype mostNames = 5;
    std::error_code ignored;
    QStringList names;
    for (const Path& entry : visibleEntries(folder, ignored)) {
        if (isFolder(entry) && !(output && std::filesystem::equivalent(entry, *output, ignored))) {
            names << displayText(entry.filename());
        }
    }
    return names.isEmpty() ? Message()
                           : Tr::bilingual("The subfolders of %1 are left out: %2")
                                 .arg(displayText(folder),
                                      names.mid(0, mostNames).join(", ") + (names.size() > mostNames ? ", …" : ""));
}

Pairing pairFiles(const PerInput<Path>& inputs) {
    const Path& first = *inputs.front();
    const std::vector<Path> firstFiles = isFolder(first) ? imagesIn(first) : std::vector{first};
    std::map<std::size_t, FilesByStem> folders; // by input
    std::set<Path> leftOver;
    for (std::size_t input = 1; input < inputs.size(); ++input) {
        if (inputs[input] && isFolder(*inputs[input])) {
            if (!isFolder(first)) {
                throw InputError(Tr::bilingual("%1 is a folder, so the first input must be a folder too.")
                                     .arg(displayText(*inputs[input])));
            }
            const std::vector<Path> files = imagesIn(*inputs[input]);
            leftOver.insert(files.begin(), files.end());
            folders[input] = byStem(files);
        }
    }

    const FilesByStem firstGroups = byStem(firstFiles);
    Pairing pairing;
    std::size_t lacking = 0;
    for (const Path& file : firstFiles) {
        FileSet set{inputs, outputStemFor(file, firstGroups)};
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
                             .arg(displayText(first), displayText(*inputs[lacking])));
    }
    pairing.unpaired.insert(pairing.unpaired.end(), leftOver.begin(), leftOver.end());
    return pairing;
}

Pairing listFiles(const std::vector<Path>& paths) {
    Pairing listed;
    for (const Path& path : paths) {
        std::vector files{path};
        if (isFolder(path)) {
            failureOf(path, [&] { files = imagesIn(path); });
        }
        std::ranges::transform(files, std::back_inserter(listed.sets),
                               [](const Path& file) { return FileSet{{file}}; });
    }
    return listed;
}

} // namespace pixelscope
