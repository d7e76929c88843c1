#include "core/batch/folders.h"

#include "core/io/image_file.h"
#include "core/support/failure.h"
#include "core/support/tr.h"

#include <algorithm>

namespace pixelscope {

bool isFolder(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

std::vector<Path> imagesIn(const Path& folder) {
    const QStringList extensions = readableExtensions();
    std::vector<Path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        const Path& path = entry->path();
        if (extensions.contains(extensionOf(path)) && !displayText(path.filename()).startsWith(u'.') &&
            !isFolder(path)) {
            files.push_back(path);
        }
    }
    if (error) {
        throw InputError(aboutFile(folder, systemMessage(error.value())));
    }
    if (files.empty()) {
        throw InputError(Tr::bilingual("The folder %1 holds no images.").arg(displayText(folder)));
    }
    std::ranges::sort(files);
    return files;
}

std::vector<Path> expandFolders(const std::vector<Path>& paths) {
    std::vector<Path> files;
    for (const Path& path : paths) {
        try {
            std::ranges::copy(isFolder(path) ? imagesIn(path) : std::vector{path}, std::back_inserter(files));
        } catch (const InputError&) {
            files.push_back(path);
        }
    }
    return files;
}

} // namespace pixelscope
