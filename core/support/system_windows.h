#pragma once

#include "core/support/file_system.h"

#include <memory>
#include <string>

#include <windows.h>

/// What the files for Windows share. They are compiled one by one, so that these macros reach no other code.
namespace pixelscope {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for either of the two ways in which Windows says that a call has failed.
inline Handle ownHandle(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// As an errno where callers tell it apart, and otherwise Windows' own, whose words are more exact.
std::error_code lastError();

/// From a function that fills a buffer of the given size; empty if it does not.
std::wstring filledBy(const auto& fill) {
    constexpr DWORD longestPath = 32768;
    std::wstring room(longestPath, L'\0');
    fill(room.data(), longestPath);
    return room.substr(0, room.find(L'\0'));
}

/// In the form that Windows takes at any length, whatever its settings.
std::wstring systemPath(const Path& path);

/// Others may go on writing, renaming and deleting the file. Null where it fails.
Handle openShared(const Path& path, DWORD access, DWORD flags = 0);

FileStamp stampFrom(HANDLE file);

/// Scripts name standard input in the same way on every system.
inline bool isStandardInput(const Path& path) {
    return path == "/dev/stdin";
}

} // namespace pixelscope
