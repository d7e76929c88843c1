#include "core/support/system_windows.h"

#include <algorithm>

namespace pixelscope {
namespace {

constexpr std::wstring_view anyLength = LR"(\\?\)";
constexpr std::wstring_view anyLengthShare = LR"(\\?\UNC\)";
constexpr std::wstring_view deviceNamespace = LR"(\\.\)";

/// The inverse of systemPath.
Path plainPath(const std::wstring& path) {
    if (path.starts_with(anyLengthShare)) {
        return LR"(\\)" + path.substr(anyLengthShare.size());
    }
    // A volume without a letter has no other form.
    return path.starts_with(anyLength) && path.find(L':') == anyLength.size() + 1 ? path.substr(anyLength.size())
                                                                                  : path;
}

/// Opening a pipe would use it up, so its name alone must tell.
bool namesDevice(const Path& path) {
    return isStandardInput(path) || absolutePath(path).native().starts_with(deviceNamespace);
}

Handle openToAsk(const Path& path) {
    return namesDevice(path) ? Handle() : openShared(path, FILE_READ_ATTRIBUTES, FILE_FLAG_BACKUP_SEMANTICS);
}

BY_HANDLE_FILE_INFORMATION informationOf(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION information{};
    GetFileInformationByHandle(file, &information);
    return information;
}

std::uint64_t joinedHalves(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32 | low;
}

} // namespace

std::error_code lastError() {
    const DWORD code = GetLastError();
    if (code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND) {
        return std::make_error_code(std::errc::no_such_file_or_directory);
    }
    return {static_cast<int>(code), std::system_category()};
}

std::wstring systemPath(const Path& path) {
    std::wstring whole = absolutePath(path).native();
    if (whole.empty() || whole.starts_with(anyLength) || whole.starts_with(deviceNamespace)) {
        return whole;
    }
    return whole.starts_with(LR"(\\)") ? whole.replace(0, 2, anyLengthShare) : whole.insert(0, anyLength);
}

Handle openShared(const Path& path, DWORD access, DWORD flags) {
    return ownHandle(CreateFileW(systemPath(path).c_str(), access,
                                 FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING, flags,
                                 nullptr));
}

FileStamp stampFrom(HANDLE file) {
    const BY_HANDLE_FILE_INFORMATION information = informationOf(file);
    const FILETIME& changed = information.ftLastWriteTime;
    return {joinedHalves(information.nFileSizeHigh, information.nFileSizeLow),
            static_cast<std::int64_t>(joinedHalves(changed.dwHighDateTime, changed.dwLowDateTime))};
}

FileStatus statusOf(const Path& path) {
    if (namesDevice(path)) {
        return {FileKind::Other};
    }
    // Windows would drop the space, and answer for another name.
    if (path.native().ends_with(L' ')) {
        return {.error = std::make_error_code(std::errc::no_such_file_or_directory)};
    }
    const Handle file = openToAsk(path);
    if (!file) {
        return {.error = lastError()};
    }
    const bool folder = (informationOf(file.get()).dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    return {.kind = folder ? FileKind::Folder : FileKind::File, .stamp = stampFrom(file.get())};
}

bool isSameFile(const Path& a, const Path& b) {
    const Handle first = openToAsk(a);
    const Handle second = openToAsk(b);
    if (!first || !second) {
        return false;
    }
    const auto identityOf = [](const Handle& file) {
        const BY_HANDLE_FILE_INFORMATION information = informationOf(file.get());
        return std::pair(joinedHalves(information.nFileIndexHigh, information.nFileIndexLow),
                         information.dwVolumeSerialNumber);
    };
    // Some network and cloud drives do not number their files.
    return identityOf(first).first == 0 ? resolvedPath(a) == resolvedPath(b) : identityOf(first) == identityOf(second);
}

Path absolutePath(const Path& path) {
    if (isStandardInput(path)) {
        return path;
    }
    return filledBy([&](wchar_t* room, DWORD size) { GetFullPathNameW(path.c_str(), size, room, nullptr); });
}

Path resolvedPath(const Path& path) {
    const Path whole = absolutePath(path);
    if (namesDevice(whole)) {
        return whole;
    }
    if (const Handle file = openToAsk(whole)) {
        const std::wstring resolved =
            filledBy([&](wchar_t* room, DWORD size) { GetFinalPathNameByHandleW(file.get(), room, size, 0); });
        // Some virtual drives cannot tell.
        return resolved.empty() ? whole : plainPath(resolved);
    }
    return whole.has_relative_path() && isThere(whole.parent_path())
               ? resolvedPath(whole.parent_path()) / whole.filename()
               : whole;
}

FolderListing listingOf(const Path& folder) {
    WIN32_FIND_DATAW found{};
    const HANDLE search = FindFirstFileExW(systemPath(folder / "*").c_str(), FindExInfoBasic, &found,
                                           FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
    if (search == INVALID_HANDLE_VALUE) {
        // The root of an empty drive has not even "." to find.
        return {{}, GetLastError() == ERROR_FILE_NOT_FOUND ? std::error_code() : lastError()};
    }
    const std::unique_ptr<void, decltype(&FindClose)> closing(search, FindClose);
    FolderListing listing;
    do {
        if (const std::wstring_view name = found.cFileName; name != L"." && name != L"..") {
            listing.entries.push_back(
                {folder / name, (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0,
                 name.starts_with(L'.') || (found.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) != 0});
        }
    } while (FindNextFileW(search, &found) != FALSE);
    listing.error = GetLastError() == ERROR_NO_MORE_FILES ? std::error_code() : lastError();
    std::ranges::sort(listing.entries, {}, &FolderEntry::path);
    return listing;
}

std::error_code createFolder(const Path& folder) {
    const Path whole = absolutePath(folder);
    // With systemPath a folder "nul" could be made, which no other program could then open or delete.
    if (namesDevice(whole.has_filename() ? whole : whole.parent_path())) {
        return std::make_error_code(std::errc::not_a_directory);
    }
    if (whole.has_relative_path() && !isThere(whole.parent_path())) {
        createFolder(whole.parent_path()); // the folder's own error tells if this has failed
    }
    const std::error_code error =
        CreateDirectoryW(systemPath(whole).c_str(), nullptr) == FALSE ? lastError() : std::error_code();
    return isFolder(whole) ? std::error_code() : error;
}

Path temporaryFolder() {
    return Path(filledBy([](wchar_t* room, DWORD size) { GetTempPathW(size, room); })).parent_path();
}

void raiseOpenFileLimit() {} // Windows has none that matters

} // namespace pixelscope
