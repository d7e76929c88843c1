#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

/// Questions to the file system. Nothing else asks std::filesystem, which on Windows fails at long paths and, with
/// MinGW, takes \\server\share for a folder of the current drive. Links are followed.
namespace pixelscope {

/// File names are bytes on Unix and need not be UTF-8, so they travel as paths, not as strings.
using Path = std::filesystem::path;

constexpr bool onWindows = Path::preferred_separator == '\\';

/// A HANDLE, or a file descriptor.
using SystemHandle = std::conditional_t<onWindows, void*, int>;

/// `Other` is a pipe or a device.
enum class FileKind { Missing, File, Folder, Other };

/// Changes whenever a file is written to.
struct FileStamp {
    std::uint64_t size = 0;
    std::int64_t changed = 0; ///< in the system's own units

    bool operator==(const FileStamp&) const = default;
};

struct FileStatus {
    FileKind kind = FileKind::Missing;
    std::error_code error = {}; ///< why it is missing
    FileStamp stamp = {};
};

FileStatus statusOf(const Path& path);

inline bool isThere(const Path& path) {
    return statusOf(path).kind != FileKind::Missing;
}

inline bool isFile(const Path& path) {
    return statusOf(path).kind == FileKind::File;
}

inline bool isFolder(const Path& path) {
    return statusOf(path).kind == FileKind::Folder;
}

/// Empty for what is missing, or is no ordinary file.
inline std::optional<FileStamp> stampOf(const Path& path) {
    const FileStatus status = statusOf(path);
    return status.kind == FileKind::File ? std::optional(status.stamp) : std::nullopt;
}

bool isSameFile(const Path& a, const Path& b);

Path absolutePath(const Path& path);

/// Absolute, with links resolved as far as the path exists. Empty where that fails.
Path resolvedPath(const Path& path);

struct FolderEntry {
    Path path;
    bool isFolder;
    bool isHidden;
};

struct FolderListing {
    std::vector<FolderEntry> entries; ///< by name
    std::error_code error;
};

FolderListing listingOf(const Path& folder);

/// With its parents. No error if it is there.
std::error_code createFolder(const Path& folder);

/// QDir::tempPath gives an empty path for a folder that is missing, and files would then go elsewhere in silence.
Path temporaryFolder();

/// Every open stack holds a descriptor, as does every image that a driver has seen, and Unix's usual limit is 1,024.
void raiseOpenFileLimit();

} // namespace pixelscope
