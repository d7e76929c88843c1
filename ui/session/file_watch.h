#pragma once

#include "ui/session/files.h"

#include <QTimer>

namespace pixelscope {

/// Reloads the files behind what is in sight when they change on disk. It looks twice a second, where a watcher would
/// miss network drives and lose a file that is replaced.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch(Session& session, Files& files);

private:
    using Stamps = std::map<DocumentId, std::optional<FileStamp>>;

    void look();
    void compare(const Stamps& now);

    Session& session_;
    Files& files_;
    QTimer timer_;
    QFutureWatcher<Stamps> looking_;
    Stamps lastSeen_;
    Stamps lastTried_;
};

} // namespace pixelscope
