#include "core/driver/loader.h"

namespace pixelscope::opencl {

QString loaderName() {
    return "OpenCL.dll";
}

QFunctionPointer preloadedFunction(const char* /*name*/) {
    return nullptr; // Windows preloads nothing
}

} // namespace pixelscope::opencl
