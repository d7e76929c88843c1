#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pixelscope::doctor {

/// "x86-64", "x86", "arm64", ... from an ELF or PE header; empty for any other file.
std::string architectureOf(const std::filesystem::path& file);

/// The DLLs that a PE file needs in order to load.
std::vector<std::string> importsOf(const std::filesystem::path& file);

/// The files that the bytes of an ld.so.cache list for a library's name, in the order in which the linker tries them.
std::vector<std::string> cachedLibraries(std::string_view cache, std::string_view name);

} // namespace pixelscope::doctor
