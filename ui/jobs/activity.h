#pragma once

#include "core/support/failure.h"
#include "core/support/tr.h"
#include "ui/jobs/job.h"

#include <QPointer>
#include <QThreadPool>

namespace pixelscope {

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

} // namespace pixelscope
