#pragma once

#include "core/jobs/batch.h"
#include "core/jobs/diff_pairs.h"
#include "core/jobs/pages.h"
#include "core/operations/diff/diff.h"

namespace pixelscope {

struct DiffRequest {
    Path reference;
    std::vector<Path> candidates; ///< files if the reference is one, and otherwise folders
    DiffOptions options = {};
    std::optional<Path> mask = {}; ///< read in place of that of the options
    QStringList suffixes = {};
    PageRange pages = {};
    NodataRule nodata = {};
};

/// What became of one page of a pair of files, or of what has no partner.
struct DiffRecord {
    std::size_t candidateIndex = 0;     ///< in the request
    std::optional<Path> reference = {}; ///< one of the two is absent where the other has no partner
    std::optional<Path> candidate = {};
    int page = 1;
    Position position = {};
    QString placeText = {}; ///< "DAPI, z 3", or the pages without a partner; empty for a file of one page
    Layout layout = {};     ///< of the reference
    DeviceInfo device = {};
    Diff diff = {};                    ///< without its images
    std::optional<Failure> error = {}; ///< why it could not be compared
    QByteArray illustration = {};

    bool isUnpaired() const { return !reference || !candidate; }
    bool passed() const { return !isUnpaired() && !error && diff.passed(); }
    /// The candidate, or the file without a partner, and its place.
    QString name() const;
    /// Why it has not passed.
    Messages reasons() const;
    /// Throws InputError unless a later comparison of the same pair has found the same pixels.
    void checkUnchanged(const Diff& later) const;
};

/// A reference against any number of candidates.
class DiffJob {
public:
    using Deliver = std::function<void(const DiffRecord&)>;
    /// Makes a record's illustration from a Diff that still has its images and maps. Called on several threads at once.
    using Illustrate = std::function<QByteArray(const Diff&)>;

    /// Pairs the files, and reads the mask. Throws InputError.
    explicit DiffJob(DiffRequest request, const Progress& waiting = {});

    const DiffRequest& request() const { return request_; }
    /// Of the job as a whole.
    const Messages& notices() const { return pairs_.notices; }
    Workload workload() const;

    /// Delivers by reference file, then page, then candidate, and last the candidates' files without a reference.
    /// Memory does not grow with the number of files.
    void run(Device& device, const Deliver& deliver, const Progress& progress = {},
             const Illustrate& illustrate = {}) const;

    /// Compares a record's pair again, and keeps the images. Throws what the record would have as its error.
    Diff inspect(Device& device, const DiffRecord& record, const DiffMaps& maps, const Progress& progress = {}) const;

private:
    class SetRun;

    DiffRequest request_;
    DiffPairs pairs_;
    std::vector<Layout> samples_; ///< of a few references
    double samplePages_ = 0;      ///< of those, in all
};

} // namespace pixelscope
