#pragma once

#include "core/jobs/diff.h"

/// A comparison's records, for scripts and for people.
namespace pixelscope {

/// A member of `results`. What has no partner is listed apart, by its name.
QJsonObject toJson(const DiffRecord& record);

QStringList diffCsvColumns();
QByteArray csvLine(const DiffRecord& record);

/// Of the figures that the options ask for, and a cell for each. A record without figures has empty cells.
QStringList diffHeadings(const DiffOptions& options);
QStringList diffCells(const DiffRecord& record, const DiffOptions& options);

/// "Passed", "Failed", "No partner" or "Error".
QString diffVerdict(const DiffRecord& record);

/// What a job's records come to, for each candidate.
class DiffSummary {
public:
    /// Leaves out what is no finite number, such as the PSNR of equal images, unless there is nothing else.
    class Mean {
    public:
        void add(double value);
        double value() const { return finite_ > 0 ? sum_ / finite_ : otherwise_; }
        bool isPartial() const { return finite_ > 0 && others_ > 0; }

    private:
        double sum_ = 0;
        int finite_ = 0;
        int others_ = 0;
        double otherwise_ = NAN;
    };

    struct Candidate {
        Path path;
        int pairs = 0;  ///< one for each page
        int failed = 0; ///< of those, errors among them
        int unpaired = 0;
        Mean psnr = {};
        Mean ssim = {};
        Mean flip = {};
    };

    explicit DiffSummary(const DiffRequest& request);

    void add(const DiffRecord& record);

    const std::vector<Candidate>& candidates() const { return candidates_; }
    /// Of means that are not over all pairs.
    Messages notices() const;
    QJsonArray json() const;
    Table table() const;

private:
    std::vector<Candidate> candidates_;
    bool ssim_;
    bool flip_;
};

} // namespace pixelscope
