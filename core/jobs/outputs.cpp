#include "core/jobs/outputs.h"

namespace pixelscope {
namespace {

Path resolved(const Path& path) {
    std::error_code ignored;
    return std::filesystem::canonical(path, ignored);
}

QString losslessExtension(const Path& input, const Layout& result, int pages) {
    const bool needsTiff =
        result.type == SampleType::F32 || pages > 1 || (result.channels != 1 && result.channels != 3);
    return needsTiff || extensionOf(input).startsWith("tif") ? "tif" : "png";
}

} // namespace

Outputs::Outputs(const BatchRequest& request, const Pairing& files)
    : request_(request), files_(files),
      intoFolder_(files.isBatch || !request.output->has_filename() || isFolder(*request.output)) {
    if (std::error_code error; intoFolder_ && !std::filesystem::create_directories(*request.output, error) && error) {
        throw InputError(aboutFile(*request.output, systemMessage(error.value())));
    }
}

std::optional<Path> Outputs::pathFor(const FileSet& set, const Layout& layout, int pages, Messages& notices) {
    Path path = *request_.output;
    if (intoFolder_) {
        const QString& asked = request_.outputExtension;
        path /= set.outputStem;
        path += pathFromText(u'.' + (asked.isEmpty() ? losslessExtension(*set.inputs.front(), layout, pages) : asked));
    }
    if (std::error_code ignored; std::filesystem::exists(path, ignored)) {
        if (isInput(path, set)) {
            throw InputError(Tr::bilingual("%1 is one of the inputs, and is not written over.").arg(displayText(path)));
        }
        if (files_.isBatch && !request_.overwrite) {
            notices << Tr::bilingual("%1 exists already, and was kept.").arg(displayText(path));
            return std::nullopt;
        }
    }
    checkSaveFormat(layout, path, pages);
    return path;
}

bool Outputs::isInput(const Path& path, const FileSet& set) {
    std::call_once(resolving_, [&] {
        std::set<Path> named(files_.unpaired.begin(), files_.unpaired.end());
        for (const FileSet& other : files_.sets) {
            for (const std::optional<Path>& input : other.inputs) {
                named.insert(input.value_or(Path()));
            }
        }
        std::ranges::transform(named, std::inserter(allInputs_, allInputs_.end()), resolved);
        // A pipe has no path to resolve to.
        allInputs_.erase(Path());
    });
    // A file system that ignores case has more names for a file than resolving shows.
    return allInputs_.contains(resolved(path)) || std::ranges::any_of(set.inputs, [&](const auto& input) {
               std::error_code ignored;
               return input && std::filesystem::equivalent(*input, path, ignored);
           });
}

Messages replacementNotices(const Path& path, const Picture& firstPage, const Axes& axes) {
    const Messages lost = lossesOfReplacing(path, firstPage, axes);
    if (lost.isEmpty()) {
        return {};
    }
    return {Tr::bilingual("The file that %1 has replaced also held: %2")
                .arg(displayText(path), Message(translated(lost).join(", "), english(lost).join(", ")))};
}

} // namespace pixelscope
