#pragma once

#include "core/doctor/probe_protocol.h"

namespace pixelscope::doctor {

/// Checks the layout of the shared structs, then each operation against the reference. Throws DeviceError.
ProbeOutcome selfTest(const DeviceInfo& device);

} // namespace pixelscope::doctor
