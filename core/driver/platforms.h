#pragma once

#include "core/devices/device_info.h"
#include "core/driver/api.h"

/// A process follows one route, once. Both throw RouteError or cl::Error.
namespace pixelscope::opencl {

/// One that fails does not hide the others.
std::vector<PlatformInfo> listPlatforms(const Route& route);
std::pair<cl::Device, DeviceInfo> findDevice(const Route& route, const QString& id);

} // namespace pixelscope::opencl
