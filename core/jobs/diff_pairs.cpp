#include "core/jobs/diff_pairs.h"

#include "core/jobs/folders.h"
#include "core/support/shell.h"

#include <map>

namespace pixelscope {
namespace {

/// By relative path, without the extension.
using ImageTree = std::map<QString, std::vector<Path>>;

class TreeWalk {
public:
    /// The other operands are no part of a folder that they lie in.
    TreeWalk(const Path& root, std::vector<Path> operands, Messages& notices) : barred_(std::move(operands)) {
        walk(root, {});
        if (!passedOver_.isEmpty()) {
            notices << Tr::bilingual("Not compared in %1, being hidden or no images: %2")
                           .arg(displayText(root), firstFewOf(passedOver_));
        }
        if (images_.empty()) {
            throw InputError(Tr::bilingual("The folder %1 holds no images.").arg(displayText(root)));
        }
    }

    const ImageTree& images() const { return images_; }

private:
    /// Also of a format that cannot be read, since a comparison must not pass without it.
    bool isImage(const Path& path) const { return extensions_.contains(extensionOf(path)) || hasImageMimeType(path); }

    void walk(const Path& folder, const Path& relative) {
        const std::vector<FolderEntry> entries = entriesIn(folder);
        // A link back to a folder on the way here would never end.
        barred_.push_back(folder);
        for (const FolderEntry& entry : entries) {
            const Path name = entry.path.filename();
            if (entry.isHidden || (!entry.isFolder && !isImage(entry.path))) {
                passedOver_ << displayText(relative / name);
            } else if (!entry.isFolder) {
                // macOS stores accents apart from their letters.
                images_[losslessText(relative / name.stem()).normalized(QString::NormalizationForm_C)].push_back(
                    entry.path);
            } else if (std::ranges::none_of(barred_,
                                            [&](const Path& other) { return isSameFile(other, entry.path); })) {
                walk(entry.path, relative / name);
            }
        }
        barred_.pop_back();
    }

    std::vector<Path> barred_;
    QStringList extensions_ = readableExtensions();
    ImageTree images_;
    QStringList passedOver_;
};

/// What most of the candidates' names have after that of a reference, or empty.
QString likelySuffix(const ImageTree& references, const ImageTree& candidates) {
    std::map<QString, int> votes;
    for (const auto& [name, files] : candidates) {
        for (qsizetype length = name.size() - 1; length > name.lastIndexOf(u'/') + 1; --length) {
            if (references.contains(name.left(length))) {
                ++votes[name.mid(length)];
            }
        }
    }
    const auto best = std::ranges::max_element(
        votes, {}, [](const auto& vote) { return std::pair(vote.second, -vote.first.size()); });
    return best == votes.end() ? QString() : best->first;
}

/// Takes it out of `candidates`. Of several files with one name, only that with the same extension is certain.
std::optional<Path> takePartner(ImageTree& candidates, const QString& name, const Path& reference, bool isAlone) {
    const auto group = candidates.find(name);
    if (group == candidates.end()) {
        return std::nullopt;
    }
    std::vector<Path>& files = group->second;
    const auto found = std::ranges::find_if(files, [&](const Path& file) {
        return (isAlone && files.size() == 1) || file.extension() == reference.extension();
    });
    if (found == files.end()) {
        return std::nullopt;
    }
    Path partner = *found;
    files.erase(found);
    return partner;
}

void addCandidateFolder(DiffPairs& pairs, const ImageTree& references, ImageTree candidates,
                        const QStringList& suffixes) {
    for (DiffFileSet& set : pairs.sets) {
        set.candidates.emplace_back();
    }
    // The suffixed names first: 1x4 is the partner of 1, and never that of a reference 1x4.
    for (const QString& suffix : suffixes + QStringList{QString()}) {
        auto set = pairs.sets.begin();
        for (const auto& [name, files] : references) {
            const auto endsName = [&own = name](const QString& end) { return !end.isEmpty() && own.endsWith(end); };
            for (const Path& file : files) {
                if (std::optional<Path>& partner = set++->candidates.back();
                    !partner && (!suffix.isEmpty() || std::ranges::none_of(suffixes, endsName))) {
                    partner = takePartner(candidates, name + suffix, file, files.size() == 1);
                }
            }
        }
    }
    std::vector<Path>& leftOver = pairs.leftOver.emplace_back();
    for (const auto& [name, files] : candidates) {
        leftOver.insert(leftOver.end(), files.begin(), files.end());
    }
}

} // namespace

DiffPairs pairForDiff(const Path& reference, const std::vector<Path>& candidates, const QStringList& suffixes) {
    std::vector<Path> operands = candidates;
    operands.push_back(reference);
    const bool ofFolders = std::ranges::any_of(operands, isFolder);
    if (!ofFolders) {
        return {{{reference, {candidates.begin(), candidates.end()}}},
                std::vector<std::vector<Path>>(candidates.size())};
    }
    for (const Path& operand : operands) {
        if (const FileStatus status = statusOf(operand); status.kind != FileKind::Folder) {
            throw InputError(aboutFile(operand, status.error
                                                    ? systemMessage(status.error)
                                                    : Tr::bilingual("A file cannot be compared with a folder.")));
        }
    }

    DiffPairs pairs;
    const ImageTree references = TreeWalk(reference, operands, pairs.notices).images();
    for (const auto& [name, files] : references) {
        std::ranges::transform(files, std::back_inserter(pairs.sets),
                               [](const Path& file) { return DiffFileSet{file, {}}; });
    }
    for (const Path& folder : candidates) {
        const ImageTree images = TreeWalk(folder, operands, pairs.notices).images();
        addCandidateFolder(pairs, references, images, suffixes);
        if (std::ranges::none_of(pairs.sets,
                                 [](const DiffFileSet& set) { return set.candidates.back().has_value(); })) {
            const Message none = Tr::bilingual("No file in %1 has a partner of the same name in %2.")
                                     .arg(displayText(reference), displayText(folder));
            const QString likely = likelySuffix(references, images);
            throw InputError(likely.isEmpty()
                                 ? none
                                 : none + " " +
                                       Tr::bilingual("They would pair with --suffix %1.").arg(shellWord(likely)));
        }
    }
    return pairs;
}

} // namespace pixelscope
