#pragma once

#include "core/compare/comparison.h"
#include "core/report/table.h"
#include "core/support/path_text.h"

namespace pixelscope {

// With a baseline, each of these also tells how every run compares with its counterpart there.
QJsonObject toJson(const Comparison& comparison, const std::optional<Comparison>& baseline = {});
QByteArray toCsv(const Comparison& comparison, const std::optional<Comparison>& baseline = {});
Table runsTable(const Comparison& comparison, const std::optional<Comparison>& baseline = {});

/// Reads what toJson wrote, in this or any earlier version. Throws InputError.
Comparison loadComparison(const Path& path);

/// "identical", how it differs, or why there is no result.
QString verdictText(const DeviceRun& run);

/// The device's name, or the id of one that the comparison does not describe.
QString deviceLabel(const Comparison& comparison, const QString& id);

/// Driver versions and set-up times, a device a row.
Table setUpTable(const Comparison& comparison, const std::optional<Comparison>& baseline = {});

/// A column per device.
Table propertiesTable(const std::vector<DeviceInfo>& devices);

} // namespace pixelscope
