#pragma once

#include "core/doctor/probe_protocol.h"

namespace pixelscope::doctor {

/// Has a copy of this program carry out the request, and ends it at the deadline. Throws Cancelled.
ProbeOutcome askChild(const QJsonObject& request, Milliseconds deadline, const Progress& progress);

} // namespace pixelscope::doctor
