#pragma once

#include "core/devices/backend.h"

#include <memory>
#include <vector>

namespace pixelscope {

struct DeviceList {
    std::vector<DeviceInfo> devices; ///< the OpenCL devices, then native and reference
    QString openClProblem;           ///< one line on why there is no usable OpenCL device, or empty

    /// Null when no device has that id.
    const DeviceInfo* find(const QString& id) const;
};

/// Native and reference, without touching OpenCL.
DeviceList builtInDevices();

/// Every device of every platform as well. It loads the drivers, which can take seconds.
DeviceList discoverDevices();

/// Throws DeviceError.
std::unique_ptr<Backend> openBackend(const DeviceInfo& device);

} // namespace pixelscope
