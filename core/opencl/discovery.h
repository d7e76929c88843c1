#pragma once

#include "core/devices/device_info.h"
#include "core/opencl/api.h"

namespace pixelscope::opencl {

/// Throws DeviceError when no platform has such a device any more.
cl::Device findDevice(const DeviceInfo& device);

} // namespace pixelscope::opencl
