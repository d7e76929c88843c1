#pragma once

#include "core/devices/driver_process.h"

#include <stdexcept>

namespace pixelscope::test {

/// Without the doctor's self-test, so that a wrong kernel fails its own test instead of hiding the device.
inline std::vector<DeviceInfo> openClDevices() {
    DriverProcess process("OpenCL", listingDeadline());
    std::vector<DeviceInfo> devices;
    for (const PlatformInfo& platform : process.listPlatforms({}, {})) {
        std::ranges::copy_if(platform.devices, std::back_inserter(devices), &DeviceInfo::usable);
    }
    if (devices.empty()) {
        throw std::runtime_error("These tests need an OpenCL device");
    }
    return devices;
}

} // namespace pixelscope::test
