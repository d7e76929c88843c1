#pragma once

#include "core/batch/pairing.h"
#include "core/batch/shared_backend.h"
#include "core/devices/choice.h"
#include "core/io/save.h"
#include "core/ops/metrics.h"
#include "core/ops/subtraction.h"
#include "core/support/failure.h"

#include <set>

namespace pixelscope {

struct SubtractionRequest {
    Path fine;                       ///< a file, or a folder
    std::optional<Path> coarse = {}; ///< a file; or a folder, if `fine` is one
    std::optional<Path> output = {}; ///< a file; or a folder, if `fine` is one
    SubtractionOptions options = {};
    MetricsOptions metrics = {};
    int page = 1;
    int coarsePage = 1;
    SaveOptions save = {};
    QString outputExtension = {}; ///< in a folder; by default a lossless one that holds the result
    bool overwrite = false;       ///< files in the output folder
    std::optional<double> failAbove = {};
};

struct SubtractionRecord {
    Path fine;
    std::optional<Path> coarse = {};
    std::optional<Path> output = {}; ///< if one was written
    SubtractionOptions options = {}; ///< with the scale that was used
    DeviceInfo device = {};
    Messages notices = {};
    Layout layout = {}; ///< of the inputs, once converted
    Metrics metrics = {};
    std::optional<bool> passed = {}; ///< if there is a limit
    std::optional<Failure> failure = {};
};

/// One subtraction, or a folder of them.
class SubtractionBatch {
public:
    /// Throws InputError.
    explicit SubtractionBatch(SubtractionRequest request);

    std::size_t size() const { return files_.pairs.size(); }
    /// A failed record for each file, of either folder, that has no partner.
    std::vector<SubtractionRecord> unpaired() const;
    Workload workload() const;

    /// `deliver` gets one record per pair, in order. No input is ever written over.
    void run(Backend& backend, const std::function<void(const SubtractionRecord&)>& deliver,
             const Progress& progress = {}) const;

private:
    struct Coarse {
        Image image;
        Messages notices;
    };

    bool intoFolder() const;
    Coarse readCoarse(const Path& path, const Progress& progress) const;
    std::optional<Path> outputFor(const FilePair& pair, const Layout& result, Messages& notices) const;
    void subtractPair(const FilePair& pair, const std::optional<Coarse>& common, SharedBackend& shared,
                      SubtractionRecord& record, const Progress& progress) const;

    SubtractionRequest request_;
    bool ofFolder_;
    Pairing files_;
    std::set<Path> inputs_;       ///< with links resolved
    std::vector<Layout> layouts_; ///< of a few fine images
};

} // namespace pixelscope
