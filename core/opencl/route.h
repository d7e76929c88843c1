#pragma once

#include "core/opencl/api.h"

namespace pixelscope::opencl {

/// Once true, it stays so. Objects that the loader handed out before remain good: they are the drivers' own.
bool loaderIsBypassed();

/// Throws DeviceError when the loader, or this function of it, is missing.
QFunctionPointer loaderFunction(const char* name);

/// The platforms on the route that this process follows. Throws DeviceError.
std::vector<cl::Platform> routedPlatforms();

} // namespace pixelscope::opencl
