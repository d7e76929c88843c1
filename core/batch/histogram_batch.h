#pragma once

#include "core/devices/choice.h"
#include "core/ops/histogram.h"
#include "core/support/failure.h"

namespace pixelscope {

struct HistogramRecord {
    Path file;
    int page = 1;
    DeviceInfo device = {};
    Messages notices = {};
    Histogram histogram = {};
    std::optional<Failure> failure = {};
};

struct HistogramBatch {
    std::vector<Path> files;
    HistogramOptions options = {};
    int page = 1;

    Workload workload() const;

    /// Streams each file, so none is ever whole in memory. `deliver` gets one record per file, in order.
    void run(Backend& backend, const std::function<void(const HistogramRecord&)>& deliver,
             const Progress& progress = {}) const;
};

} // namespace pixelscope
