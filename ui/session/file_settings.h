#pragma once

#include "core/io/save.h"

#include <vector>

namespace pixelscope {

// What the settings hold about files.

constexpr std::size_t mostRecentFiles = 10;
/// The latest first.
std::vector<Path> recentFiles();
void addToRecentFiles(const Path& path);

/// Kept up to date while a window is open, so that they can be reopened after a crash.
std::vector<Path> storedOpenFiles();
void storeOpenFiles(const std::vector<Path>& paths);
void forgetOpenFiles();

SaveOptions storedSaveOptions();
void storeSaveOptions(const SaveOptions& options);

} // namespace pixelscope
