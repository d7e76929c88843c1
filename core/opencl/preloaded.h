#pragma once

#include <QtGlobal>

namespace pixelscope::opencl {

/// From an OpenCL that a tool such as Oclgrind has preloaded, or null.
QFunctionPointer preloadedFunction(const char* name);

} // namespace pixelscope::opencl
