#include "core/jobs/outputs.h"

namespace pixelscope {
namespace {

QString losslessExtension(const Path& input, const Layout& result, int pages) {
    const bool needsTiff =
        result.type == SampleType::F32 || pages > 1 || (result.channels != 1 && result.channels != 3);
    return needsTiff || extensionOf(input).startsWith("tif") ? "tif" : "png";
}

} // namespace

Outputs::Outputs(const BatchRequest& request, const Pairing& files)
    : request_(request), files_(files),
      intoFolder_(files.isBatch || !request.output->has_filename() || isFolder(*request.output)) {
    if (const std::error_code error = intoFolder_ ? createFolder(*request.output) : std::error_code()) {
        throw InputError(aboutFile(*request.output, systemMessage(error)));
    }
}

std::optional<Path> Outputs::pathFor(const FileSet& set, const Layout& layout, int pages, Messages& notices) {
    Path path = *request_.output;
    if (intoFolder_) {
        const QString& asked = request_.outputExtension;
        path /= set.outputStem;
        path += pathFromText(u'.' + (asked.isEmpty() ? losslessExtension(*set.inputs.front(), layout, pages) : asked));
    }
    if (isThere(path)) {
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
        std::ranges::transform(named, std::inserter(allInputs_, allInputs_.end()), resolvedPath);
        // A pipe has no path to resolve to.
        allInputs_.erase(Path());
    });
    // A file system that ignores case has more names for a file than resolving shows.
    return allInputs_.contains(resolvedPath(path)) ||
           std::ranges::any_of(set.inputs, [&](const auto& input) { return input && isSameFile(*input, path); });
}

Messages replacementNotices(const Path& path, const Picture& firstPage, const Axes& axes) {
    const Messages lost = lossesOfReplacing(path, firstPage, axes);
    if (lost.isEmpty()) {
        return {};
    }
    return {Tr::bilingual("The file that %1 has replaced also held: %2").arg(displayText(path), listed(lost, ", "))};
}

} // namespace pixelscope
