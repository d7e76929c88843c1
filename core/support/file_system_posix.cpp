#include "core/support/system_posix.h"

#include <sys/resource.h>

#include <algorithm>

namespace pixelscope {

FileStatus statusOf(const Path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) {
        return {.error = {errno, std::generic_category()}};
    }
    return {.kind = S_ISREG(status.st_mode)   ? FileKind::File
                    : S_ISDIR(status.st_mode) ? FileKind::Folder
                                              : FileKind::Other,
            .stamp = stampFrom(status)};
}

bool isSameFile(const Path& a, const Path& b) {
    std::error_code ignored;
    return std::filesystem::equivalent(a, b, ignored);
}

Path absolutePath(const Path& path) {
    std::error_code ignored;
    return std::filesystem::absolute(path, ignored);
}

Path resolvedPath(const Path& path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(absolutePath(path), ignored);
}

FolderListing listingOf(const Path& folder) {
    FolderListing listing;
    for (std::filesystem::directory_iterator entry(folder, listing.error); !listing.error && entry != end(entry);
         entry.increment(listing.error)) {
        // The entry knows its type, where asking by path would take a call to the system.
        std::error_code ignored;
        listing.entries.push_back(
            {entry->path(), entry->is_directory(ignored), entry->path().filename().native().starts_with('.')});
    }
    std::ranges::sort(listing.entries, {}, &FolderEntry::path);
    return listing;
}

std::error_code createFolder(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    return error;
}

Path temporaryFolder() {
    const char* chosen = std::getenv("TMPDIR");
    return chosen == nullptr || *chosen == '\0' ? "/tmp" : chosen;
}

void raiseOpenFileLimit() {
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < limit.rlim_max) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

} // namespace pixelscope
