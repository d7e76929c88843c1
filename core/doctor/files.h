#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pixelscope::doctor {

/// At most `limit` bytes from `offset` on. Nothing for what is not a regular file, since a pipe could block for ever.
std::string readBytes(const std::filesystem::path& file, std::size_t limit, std::size_t offset = 0);

bool isThere(const std::filesystem::path& path);
/// The path itself, or the closest of its parents that is there.
std::filesystem::path nearestExisting(const std::filesystem::path& path);
bool isFolder(const std::filesystem::path& path);
/// With links resolved; empty if it is not there.
std::string realPathOf(const std::filesystem::path& path);

/// Its size and the time of its last change.
std::string stampOf(const std::filesystem::path& file);

/// Sorted; none when the folder cannot be read.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder);

} // namespace pixelscope::doctor
