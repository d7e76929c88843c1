#pragma once

#include "core/devices/backend.h"

#include <memory>
#include <optional>

/// What the rest of the project sees of OpenCL.
namespace pixelscope::opencl {

/// The devices of every platform; one that fails does not hide the others. Throws DeviceError without a loader.
std::vector<DeviceInfo> listDevices();

enum class KernelShape { Gpu, Cpu };

/// Overrides of what a device would get, so that tests can take every path on any device.
struct Tuning {
    std::optional<KernelShape> shape = {};
    std::optional<std::size_t> bandBytes = {};
    std::optional<std::size_t> residentBytes = {}; ///< the most that may stay on the device between calls
};

/// Creates the device's context. Kernels are built when first needed. Throws DeviceError.
std::unique_ptr<Backend> open(const DeviceInfo& device, const Tuning& tuning = {});

} // namespace pixelscope::opencl
