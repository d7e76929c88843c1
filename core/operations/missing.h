#pragma once

#include "core/devices/device.h"

namespace pixelscope {

/// The nodata value as a kernel takes it: NaN, which equals no sample, where no sample of that type can have it.
float comparableNodata(const std::optional<double>& nodata, SampleType type);

struct MissingSamples {
    std::int64_t nodata = 0;
    std::int64_t notFinite = 0; ///< among the others
};

/// Looks only at an image that can have any, and leaves it where it is.
MissingSamples countMissingSamples(Device& device, const Picture& picture, const Progress& progress);

/// For a result that keeps the missing samples of its source: a notice if it has more, and otherwise none.
Messages newlyMissingNotice(Device& device, const Picture& source, const Picture& result, const Progress& progress);

} // namespace pixelscope
