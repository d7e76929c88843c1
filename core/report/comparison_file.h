#pragma once

#include "core/compare/comparison.h"
#include "core/support/path_text.h"

namespace pixelscope {

// With a baseline, both also tell how every run compares with its counterpart there.
QJsonObject toJson(const Comparison& comparison, const std::optional<Comparison>& baseline = {});
QByteArray toCsv(const Comparison& comparison, const std::optional<Comparison>& baseline = {});

/// Reads what toJson wrote, in this or any earlier version. Throws InputError.
Comparison loadComparison(const Path& path);

} // namespace pixelscope
