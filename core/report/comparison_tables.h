#pragma once

#include "core/compare/comparison.h"
#include "core/report/table.h"

namespace pixelscope {

/// A run a row. With a baseline, it also tells how each compares with its counterpart there.
Table runsTable(const Comparison& comparison, const std::optional<Comparison>& baseline = {});

/// Driver versions and set-up times, a device a row.
Table setUpTable(const Comparison& comparison, const std::optional<Comparison>& baseline = {});

/// "identical", how it differs, or why there is no result.
QString verdictText(const DeviceRun& run);

} // namespace pixelscope
