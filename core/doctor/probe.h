#pragma once

#include <optional>

namespace pixelscope {

/// Drivers are tried out in copies of the running program. Call this first in every main(), before an application
/// object exists. A value means that this process was such a copy and has done its work: exit with it.
std::optional<int> runProbeIfAsked(int argc, char** argv);

} // namespace pixelscope
