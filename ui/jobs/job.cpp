#include "ui/jobs/job.h"

#include "core/support/failure.h"
#include "ui/jobs/activity.h"

#include <QtConcurrentRun>

namespace pixelscope {

JobContext::JobContext(QPromise<Step>& promise)
    : promise_(promise), progress_([&promise](double done) {
          promise.setProgressValue(static_cast<int>(100 * done));
          return !promise.isCanceled();
      }) {
    promise.setProgressRange(0, 100);
}

Job::Job(Activity& activity, QString title, QObject* parent)
    : QObject(parent), activity_(activity), title_(std::move(title)) {
    activity.watch(this);
}

Job::~Job() {
    cancel();
}

void Job::start(Work work) {
    cancel();
    follow(std::move(work));
}

void Job::follow(Work work) {
    waiting_ = std::move(work);
    if (watcher_ == nullptr) {
        runNext();
    }
}

void Job::cancel() {
    waiting_ = {};
    if (watcher_ != nullptr) {
        watcher_->cancel();
    }
}

void Job::runNext() {
    // A watcher per piece of work: deleting it is what frees the results that it holds.
    if (watcher_ != nullptr) {
        std::exchange(watcher_, nullptr)->deleteLater();
    }
    if (waiting_) {
        auto* watcher = watcher_ = new QFutureWatcher<JobContext::Step>(this);
        connect(watcher, &QFutureWatcherBase::resultReadyAt, this, [watcher](int index) {
            if (!watcher->isCanceled()) {
                watcher->resultAt(index)();
            }
        });
        connect(watcher, &QFutureWatcherBase::finished, this, &Job::runNext);
        const auto guarded = [this, work = std::exchange(waiting_, {})](QPromise<JobContext::Step>& promise) {
            const JobContext context(promise);
            try {
                work(context);
            } catch (const std::exception& error) {
                context.post([this, failure = failureFrom(error)] { Q_EMIT activity_.failed(failure, this); });
            }
        };
        watcher->setFuture(QtConcurrent::run(activity_.pool(), guarded));
    }
    if (busy_ != (watcher_ != nullptr)) {
        busy_ = !busy_;
        Q_EMIT busyChanged(busy_);
    }
}

} // namespace pixelscope
