#pragma once

#include "core/jobs/diff_results.h"

namespace pixelscope {

/// One HTML page that needs no other file: a summary, what has not passed, and then the rest.
class DiffReport {
public:
    /// Pictures get smaller once they have taken a quarter of `pictureBytes`, and are left out when all is spent.
    explicit DiffReport(const DiffJob& job, qsizetype pictureBytes = qsizetype{48} << 20);

    /// For DiffJob::run. This report must outlive it.
    DiffJob::Illustrate illustrator();
    void add(const DiffRecord& record);

    QByteArray html() const;

private:
    QByteArray illustrate(const Diff& diff);

    DiffRequest request_;
    Messages notices_;
    DiffSummary summary_;
    qsizetype pictureBytes_;
    // Apart, so that pairs that pass cannot use up what failures need.
    std::atomic<qsizetype> spentOnFailures_ = 0;
    std::atomic<qsizetype> spentOnPasses_ = 0;
    QByteArray failures_;
    QByteArray unpaired_;
    QByteArray passes_;
};

} // namespace pixelscope
