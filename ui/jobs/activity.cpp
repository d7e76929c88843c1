#include "ui/jobs/activity.h"

namespace pixelscope {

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

} // namespace pixelscope
