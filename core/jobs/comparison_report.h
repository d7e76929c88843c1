#pragma once

#include "core/jobs/comparison.h"

namespace pixelscope {

// With a baseline, both also tell how every run compares with its counterpart there.
QJsonObject toJson(const Comparison& comparison, const std::optional<Comparison>& baseline = {});
QByteArray toCsv(const Comparison& comparison, const std::optional<Comparison>& baseline = {});

/// Reads what toJson wrote, in this or any earlier version. Throws InputError.
Comparison loadComparison(const Path& path);

/// A run a row. With a baseline, it also tells how each compares with its counterpart there.
Table runsTable(const Comparison& comparison, const std::optional<Comparison>& baseline = {});

/// Driver versions and set-up times, a device a row.
Table setUpTable(const Comparison& comparison, const std::optional<Comparison>& baseline = {});

/// "identical", where and by how much it differs, or why there is no result. Only the last may end in a full stop.
QStringList resultSentences(const Comparison& comparison, const DeviceRun& run);

/// A column per device, and a row per property or extension.
Table propertiesTable(const std::vector<DeviceInfo>& devices);

} // namespace pixelscope
