#pragma once

#include <QString>

namespace pixelscope::opencl {

/// This system's name for its OpenCL loader.
QString loaderName();

/// From an OpenCL that a tool such as Oclgrind has put into the process; null without one.
QFunctionPointer preloadedFunction(const char* name);

} // namespace pixelscope::opencl
