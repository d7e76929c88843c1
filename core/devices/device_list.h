#pragma once

#include "core/devices/backend.h"

#include <memory>
#include <vector>

namespace pixelscope {

struct DeviceList {
    std::vector<DeviceInfo> devices; ///< the OpenCL devices, then native and reference
    Message openClProblem;           ///< one line on why there is no usable OpenCL device, or empty

    /// Null when no device has that id.
    const DeviceInfo* find(const QString& id) const;
};

/// Native and reference, without touching OpenCL.
DeviceList builtInDevices();

/// Every device of every platform as well. Drivers and devices are tried out in child processes, which takes seconds
/// the first time; the verdicts are remembered. No driver is loaded into this process. Any thread may call it.
DeviceList discoverDevices();

/// The same, for a caller that may lose interest. Throws Cancelled.
DeviceList discoverDevicesUnlessCancelled(const Progress& progress);

/// An OpenCL device opens only once it has passed its self-test, and its calls end even if its driver hangs.
/// Throws DeviceError.
std::unique_ptr<Backend> openBackend(const DeviceInfo& device);

} // namespace pixelscope
