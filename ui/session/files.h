#pragma once

#include "core/io/save.h"
#include "ui/session/session.h"

class QMimeData;

namespace pixelscope {

/// The latest first.
std::vector<Path> recentFiles();

SaveOptions storedSaveOptions();
void storeSaveOptions(const SaveOptions& options);

/// Brings documents into a session and pictures out of it, on worker threads.
class Files : public QObject {
    Q_OBJECT

public:
    explicit Files(Session& session) : session_(session) {}

    /// A folder stands for its images. A file that fails is reported, and the others open.
    void open(const std::vector<Path>& paths);
    /// As the command line counts pages.
    void openAt(const Path& path, int page);
    void openSample();
    void openPicture(const Message& name, const std::function<Picture(const Progress&)>& make);
    static bool canOpen(const QMimeData& data);
    /// Files or an image, dropped or pasted.
    void open(const QMimeData& data);

    /// Reads a document's file again.
    void reload(DocumentId id, const std::function<void()>& reloaded = {});
    /// All its planes.
    void save(const Source& source, const Path& path, const std::function<void()>& saved = {});
    /// Puts the current document on the clipboard, at full size, as it is displayed.
    void copy();

Q_SIGNALS:
    /// Of a file that is still being read. A null picture ends it.
    void previewChanged(const QString& name, const QImage& picture);

private:
    /// Shows the first of the files that are opened together, and only lists the others.
    void adopt(const Document& document, std::vector<DocumentId>& opened);

    Session& session_;
};

} // namespace pixelscope
