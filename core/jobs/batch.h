#pragma once

#include "core/devices/choice.h"
#include "core/jobs/folders.h"
#include "core/jobs/record.h"
#include "core/jobs/request.h"

namespace pixelscope {

class Batch {
public:
    using Deliver = std::function<void(const Record&)>;

    /// Throws InputError.
    explicit Batch(BatchRequest request);

    /// The sets of files, each of which may give many records.
    std::size_t size() const { return files_.sets.size(); }
    /// Of the batch as a whole.
    const Messages& notices() const { return files_.notices; }
    /// A failed record for each file, of any folder, that has no partner.
    std::vector<Record> unpaired() const;
    Workload workload() const;

    /// `deliver` gets a record for each file, page and shape, in order. No input is ever written over. A page at which
    /// the device fails is tried once more; after three such in a row, the rest are records of that failure.
    void run(Device& device, const Deliver& deliver, const Progress& progress = {}) const;

private:
    class Run;

    /// What the header of one of a few first inputs says.
    struct Sample {
        Layout layout;
        Axes axes; ///< of the pages that are read
    };

    void sampleHeaders();

    BatchRequest request_;
    Pairing files_; ///< a set has the first input, and then the further inputs of each step in turn
    std::vector<Sample> samples_;
    /// For each set, its first input if that is open already. The set's worker takes it.
    mutable std::vector<std::shared_ptr<ImageFile>> opened_;
};

} // namespace pixelscope
