#include "ui/session/file_watch.h"

#include <QtConcurrentRun>

namespace pixelscope {
namespace {

void addFilesBehind(const Library& library, const Document* document, std::map<DocumentId, Path>& files) {
    if (document != nullptr && document->derivation) {
        for (const std::optional<Source>& input : document->derivation->making.inputs) {
            addFilesBehind(library, input ? library.find(input->id) : nullptr, files);
        }
    } else if (document != nullptr && document->stamp && document->source.path) {
        files[document->id()] = *document->source.path;
    }
}

} // namespace

FileWatch::FileWatch(Session& session, Files& files) : session_(session), files_(files) {
    timer_.callOnTimeout(this, &FileWatch::look);
    timer_.start(500);
    connect(&looking_, &QFutureWatcherBase::finished, this, [this] { compare(looking_.result()); });
}

void FileWatch::look() {
    const Library& library = session_.library;
    std::map<DocumentId, Path> files;
    addFilesBehind(library, library.current(), files);
    addFilesBehind(library, library.companion(), files);
    if (!files.empty() && !looking_.isRunning()) {
        looking_.setFuture(QtConcurrent::run(session_.activity.pool(), [files] {
            Stamps stamps;
            for (const auto& [id, path] : files) {
                stamps[id] = stampOf(path);
            }
            return stamps;
        }));
    }
}

void FileWatch::compare(const Stamps& now) {
    for (const auto& [id, stamp] : now) {
        const Document* document = session_.library.find(id);
        // A file that is still being written has not the same stamp twice.
        if (document != nullptr && stamp && stamp != document->stamp && stamp == lastSeen_[id] &&
            std::exchange(lastTried_[id], stamp) != stamp) {
            files_.reload(id, [this, name = document->source.label()] {
                Q_EMIT session_.attempted(); // a failure to read it half-written no longer holds
                Q_EMIT session_.notice(tr("%1 has changed on disk, and was read again.").arg(name));
            });
        }
    }
    lastSeen_ = now;
}

} // namespace pixelscope
