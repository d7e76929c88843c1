#pragma once

#include "core/devices/backend.h"
#include "core/doctor/process.h"

#include <memory>

namespace pixelscope {

using BackendOpener = std::function<std::unique_ptr<Backend>()>;

/// Opens a back end that may hang or crash. A call that stays silent for longer than `patience` becomes a DeviceError,
/// and can be cancelled before that. A canvas that such a call may still write to is exchanged for a new one.
std::unique_ptr<Backend> openGuarded(const DeviceInfo& device, BackendOpener open, Milliseconds patience,
                                     doctor::CrashNote note);

} // namespace pixelscope
