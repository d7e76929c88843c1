#include "ui/jobs/job.h"

#include <QPushButton>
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

Activity::Activity() {
    // These threads mostly wait for a device or a disk. The computing ones belong to the global pool.
    pool_.setMaxThreadCount(32);
}

Activity::~Activity() {
    cancelAll();
}

Job& Activity::run(const QString& title, Job::Work work) {
    auto* job = new Job(*this, title, this);
    job->start(std::move(work));
    connect(job, &Job::busyChanged, job, &QObject::deleteLater);
    return *job;
}

const Job* Activity::foremost() const {
    const auto found =
        std::find_if(jobs_.rbegin(), jobs_.rend(), [](const Job* job) { return job != nullptr && job->busy(); });
    return found == jobs_.rend() ? nullptr : found->data();
}

const Job* Activity::unfinished() const {
    const auto found =
        std::ranges::find_if(jobs_, [](const Job* job) { return job != nullptr && job->busy() && job->mustFinish(); });
    return found == jobs_.end() ? nullptr : found->data();
}

void Activity::cancelAll() {
    for (Job* job : std::as_const(jobs_)) {
        if (job != nullptr) {
            job->cancel();
        }
    }
}

void Activity::watch(Job* job) {
    jobs_.removeAll(nullptr);
    jobs_ << job;
    connect(job, &Job::busyChanged, this, &Activity::changed);
}

QPushButton* runButton(const QString& objectName, const QString& text, Job& job, const std::function<void()>& start) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    QObject::connect(button, &QPushButton::clicked, &job, [&job, start] { job.busy() ? job.cancel() : start(); });
    QObject::connect(&job, &Job::busyChanged, button,
                     [button, text](bool busy) { button->setText(busy ? Tr::tr("Cancel") : text); });
    return button;
}

} // namespace pixelscope
