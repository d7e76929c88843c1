#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pixelscope::doctor {

/// At most `limit` bytes from `offset` on. Nothing for what is not a regular file, since a pipe could block for ever.
std::string readBytes(const std::filesystem::path& file, std::size_t limit, std::size_t offset = 0);

/// "x86-64", "x86", "arm64", ... from an ELF or PE header; empty for any other file.
std::string architectureOf(const std::filesystem::path& file);

/// The DLLs that a PE file needs in order to load.
std::vector<std::string> importsOf(const std::filesystem::path& file);

/// The files that the bytes of an ld.so.cache list for a library's name, in the order in which the linker tries them.
std::vector<std::string> cachedLibraries(std::string_view cache, std::string_view name);

/// Its size and the time of its last change.
std::string stampOf(const std::filesystem::path& file);

/// Sorted; none when the folder cannot be read.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder);

} // namespace pixelscope::doctor
