#include "core/driver/loader.h"

#include <dlfcn.h>

namespace pixelscope::opencl {

QString loaderName() {
#ifdef Q_OS_MACOS
    return "/System/Library/Frameworks/OpenCL.framework/OpenCL";
#else
    return "libOpenCL.so.1";
#endif
}

QFunctionPointer preloadedFunction(const char* name) {
    return reinterpret_cast<QFunctionPointer>(dlsym(RTLD_DEFAULT, name));
}

} // namespace pixelscope::opencl
