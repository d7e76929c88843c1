#pragma once

#include "core/support/progress.h"

#include <QFutureWatcher>
#include <QPointer>
#include <QPromise>
#include <QThreadPool>

class QPushButton;

namespace pixelscope {

class Activity;

/// What work on another thread has of its job.
class JobContext {
public:
    using Step = std::function<void()>;
    explicit JobContext(QPromise<Step>& promise);

    const Progress& progress() const { return progress_; }

    /// Runs `step` on the GUI thread, unless the work has been cancelled or its job destroyed by then.
    void post(Step step) const { promise_.addResult(std::move(step)); }

private:
    QPromise<Step>& promise_;
    Progress progress_;
};

/// Work off the GUI thread, where the latest request wins: one piece runs, and at most one waits.
/// Work may outlive its job, so it captures values; only the steps that it posts may touch the job's owner.
class Job : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(const JobContext&)>;

    Job(Activity& activity, QString title, QObject* parent = nullptr);
    ~Job() override;

    /// Cancels what is running.
    void start(Work work);
    /// Lets what is running finish, so that a stream of requests still shows results.
    void follow(Work work);
    void cancel();

    /// Its work would be lost if the program ended, so quitting asks first.
    void setMustFinish() { mustFinish_ = true; }
    bool mustFinish() const { return mustFinish_; }

    bool busy() const { return busy_; }
    const QString& title() const { return title_; }
    int percent() const { return watcher_ != nullptr ? watcher_->progressValue() : 0; }

Q_SIGNALS:
    void busyChanged(bool busy);
    /// Its device has failed, and the user asks for another try, perhaps on another.
    void redoWanted();

private:
    void runNext();

    Activity& activity_;
    QString title_;
    Work waiting_;
    QFutureWatcher<JobContext::Step>* watcher_ = nullptr;
    bool busy_ = false;
    bool mustFinish_ = false;
};

/// All of a window's jobs, and the threads that they run on. Its destructor waits for them to stop.
class Activity : public QObject {
    Q_OBJECT

public:
    Activity();
    ~Activity() override;

    /// For work that no later request replaces, such as opening a file.
    Job& run(const QString& title, Job::Work work);
    void save(Job::Work work) { run(Tr::tr("Saving"), std::move(work)).setMustFinish(); }

    /// The most recently made job that is busy, or null.
    const Job* foremost() const;
    /// A busy job that must finish, or null.
    const Job* unfinished() const;
    void cancelAll();

    QThreadPool* pool() { return &pool_; }
    void watch(Job* job);

Q_SIGNALS:
    void changed();
    void failed(const pixelscope::Failure& failure, pixelscope::Job* job);

private:
    QList<QPointer<Job>> jobs_;
    QThreadPool pool_;
};

/// Calls `start`, and reads Cancel, and cancels, while the job is busy.
QPushButton* runButton(const QString& objectName, const QString& text, Job& job, const std::function<void()>& start);

} // namespace pixelscope
