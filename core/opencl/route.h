#pragma once

#include "core/opencl/api.h"

#include <CL/cl_icd.h>

namespace pixelscope::opencl {

/// How every object of a driver begins.
struct DriverObject {
    const cl_icd_dispatch* table;
    void* dispatchData; ///< only from cl_khr_icd 2.0 on: a word of ours, which objects inherit from their platform

    /// From cl_khr_icd 2.0 on, the table may hold nothing but a tag, and functions are asked for by name.
    bool hasTable() const;
    /// For an object without a table. Throws DeviceError when there is no such function.
    QFunctionPointer function(const char* name) const;
};

/// Once true, it stays so. Objects that the loader handed out before remain good: they are the drivers' own.
bool loaderIsBypassed();

/// Throws DeviceError when the loader, or this function of it, is missing.
QFunctionPointer loaderFunction(const char* name);

/// The platforms on the route that this process follows. Throws DeviceError.
std::vector<cl::Platform> routedPlatforms();

} // namespace pixelscope::opencl
