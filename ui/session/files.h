#pragma once

#include "core/io/save.h"
#include "ui/session/session.h"

class QMimeData;

namespace pixelscope {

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

/// Brings documents into a session and pictures out of it, on worker threads.
class Files : public QObject {
    Q_OBJECT

public:
    explicit Files(Session& session);

    /// A folder stands for its images. A file that fails is reported, and the others open.
    void open(const std::vector<Path>& paths);
    void openSample();
    void openPicture(const Message& name, const Picture& picture);
    static bool canOpen(const QMimeData& data);
    /// Files or an image, dropped or pasted.
    void open(const QMimeData& data);

    /// Reads the current document's file again, at this page.
    void reload(int page);
    void save(const Picture& picture, const Path& path, const std::function<void()>& saved = {});
    /// Puts the current document on the clipboard, at full size, as it is displayed.
    void copy();

    /// What was open when the last window ended without being closed.
    const std::vector<Path>& leftOpen() const { return leftOpen_; }

private:
    /// Shows the first of the files that are opened together, and only lists the others.
    void adopt(const Document& document, std::vector<DocumentId>& opened);
    void rememberOpenFiles(std::vector<Path> coming = {}) const;

    Session& session_;
    std::vector<Path> leftOpen_;
    Job reloading_;
};

} // namespace pixelscope
