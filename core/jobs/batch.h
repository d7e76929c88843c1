#pragma once

#include "core/devices/choice.h"
#include "core/io/save.h"
#include "core/jobs/folders.h"
#include "core/jobs/recipe.h"
#include "core/jobs/record.h"

namespace pixelscope {

/// Which samples are missing: those that each file names, or those that the user does.
struct NodataRule {
    bool ofFile = true;
    std::optional<double> value = {};

    /// Adds a notice when it is the file's.
    std::optional<double> applyTo(const ImageFile& file, Messages& notices) const;
};

/// An operation on files: what one command line asks for.
struct BatchRequest {
    Operation operation;
    PerInput<Path> inputs;            ///< each a file; or a folder, if the first is one
    std::vector<Path> moreFiles = {}; ///< further first inputs, if the operation takesManyFiles
    std::vector<int> pages = {};      ///< of each input; 1 where there is none
    Arguments arguments = {};
    NodataRule nodata = {};
    std::optional<Path> output = {}; ///< a file; or a folder, if the first input is one
    SaveOptions save = {};
    QString outputExtension = {}; ///< in a folder; by default a lossless one that holds the result
    bool overwrite = false;       ///< files in the output folder

    int pageOf(std::size_t input) const { return input < pages.size() ? pages[input] : 1; }
};

/// The `pixelscope-cli` line, for a POSIX shell, with the request's inputs, pages, arguments and output.
QString commandLineFor(const BatchRequest& request, const QString& deviceId);

class Batch {
public:
    using Deliver = std::function<void(const Record&)>;

    /// Throws InputError.
    explicit Batch(BatchRequest request);

    std::size_t size() const { return files_.sets.size(); }
    /// Of the batch as a whole.
    const Messages& notices() const { return notices_; }
    /// A failed record for each file, of any folder, that has no partner.
    std::vector<Record> unpaired() const;
    Workload workload() const;

    /// `deliver` gets one record per set of files, in order. No input is ever written over. A file at which the device
    /// fails is tried once more; after three such files in a row, the rest are records of that failure.
    void run(Device& device, const Deliver& deliver, const Progress& progress = {}) const;

private:
    class Run;

    BatchRequest request_;
    bool ofFolder_;
    Pairing files_;
    Messages notices_;
    std::vector<Layout> layouts_; ///< of a few first inputs
};

} // namespace pixelscope
