#include "core/doctor/files.h"

#include <algorithm>
#include <fstream>

namespace pixelscope::doctor {

std::string readBytes(const std::filesystem::path& file, std::size_t limit, std::size_t offset) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) {
        return {};
    }
    std::ifstream stream(file, std::ios::binary);
    if (offset > 0) {
        stream.seekg(static_cast<std::streamoff>(offset));
    }
    // In steps, because files under /proc do not know their size.
    std::string bytes;
    while (stream && bytes.size() < limit) {
        const std::size_t had = bytes.size();
        bytes.resize(std::min(limit, 2 * had + 4096));
        stream.read(&bytes[had], static_cast<std::streamsize>(bytes.size() - had));
        bytes.resize(had + static_cast<std::size_t>(stream.gcount()));
    }
    return bytes;
}

bool isThere(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::exists(path, error);
}

std::filesystem::path nearestExisting(const std::filesystem::path& path) {
    return isThere(path) ? path : path.has_parent_path() ? nearestExisting(path.parent_path()) : ".";
}

bool isFolder(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::is_directory(path, error);
}

std::string realPathOf(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::canonical(path, error).string();
}

std::string stampOf(const std::filesystem::path& file) {
    std::error_code error;
    const auto changed = std::filesystem::last_write_time(file, error).time_since_epoch().count();
    return std::to_string(std::filesystem::file_size(file, error)) + ' ' + std::to_string(changed);
}

std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

} // namespace pixelscope::doctor
