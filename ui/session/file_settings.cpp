#include "ui/session/file_settings.h"

#include <QSettings>

#include <algorithm>

namespace pixelscope {
namespace {

/// Percent-encoded, because a name need not be UTF-8.
void storePaths(const char* key, const std::vector<Path>& paths) {
    QStringList stored;
    for (const Path& path : paths) {
        stored << bytesOf(path).toPercentEncoding("/ :");
    }
    QSettings().setValue(key, stored);
}

std::vector<Path> storedPaths(const char* key) {
    std::vector<Path> paths;
    for (const QString& stored : QSettings().value(key).toStringList()) {
        paths.push_back(pathFromBytes(QByteArray::fromPercentEncoding(stored.toUtf8())));
    }
    return paths;
}

} // namespace

std::vector<Path> recentFiles() {
    return storedPaths("files/recent");
}

void addToRecentFiles(const Path& path) {
    std::vector<Path> paths = recentFiles();
    std::erase(paths, path);
    paths.insert(paths.begin(), path);
    paths.resize(std::min(paths.size(), mostRecentFiles));
    storePaths("files/recent", paths);
}

std::vector<Path> storedOpenFiles() {
    return storedPaths("files/open");
}

void storeOpenFiles(const std::vector<Path>& paths) {
    storePaths("files/open", paths);
}

void forgetOpenFiles() {
    QSettings().remove("files/open");
}

SaveOptions storedSaveOptions() {
    return {std::clamp(QSettings().value("save/jpegQuality", SaveOptions().jpegQuality).toInt(), 1, 100)};
}

void storeSaveOptions(const SaveOptions& options) {
    QSettings().setValue("save/jpegQuality", options.jpegQuality);
}

} // namespace pixelscope
