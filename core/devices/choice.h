#pragma once

#include "core/devices/device_info.h"
#include "core/support/progress.h"

#include <functional>

#include <functional>

namespace pixelscope {

struct DeviceChoice {
    DeviceInfo device;
    Message reason; ///< why this one
    Message notice; ///< set when it is not of the type asked for
};

/// What `auto` needs to know of a job.
struct Workload {
    double bytesMoved = 0;          ///< to a device and back
    Milliseconds nativeOnOneCore{}; ///< an estimate
    bool needsOpenCl = false;
};

/// Resolves what a user wrote: an id, a unique part of a name, or one of the words `reference`, `native`, `gpu`, `cpu`,
/// `accelerator` and `auto`. Calls `discover` only when the answer depends on it. Throws DeviceError.
DeviceChoice chooseDevice(const QString& wanted, const std::function<DeviceList()>& discover,
                          const Workload& workload = {});

/// The `gpu` rule, and the native engine where there is no OpenCL device.
DeviceChoice defaultDevice(const DeviceList& list);

} // namespace pixelscope
