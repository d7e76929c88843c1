#include "core/opencl/preloaded.h"

#include <dlfcn.h>

namespace pixelscope::opencl {

QFunctionPointer preloadedFunction(const char* name) {
    return reinterpret_cast<QFunctionPointer>(dlsym(RTLD_NEXT, name));
}

} // namespace pixelscope::opencl
