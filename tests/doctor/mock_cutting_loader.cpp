// To be preloaded. Like CUDA's loader, it splits OCL_ICD_FILENAMES inside the environment itself, which leaves the
// process and its children only the first name. The system's loader passes all other calls on to the drivers.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl_ext.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <vector>

#include <dlfcn.h>

extern const char* const knownWords = "OCL_ICD_FILENAMES OCL_ICD_VENDORS /etc/OpenCL/vendors/";

namespace {

std::vector<cl_platform_id> loadDrivers() {
    std::vector<cl_platform_id> platforms;
    for (char* name = std::strtok(std::getenv("OCL_ICD_FILENAMES"), ":"); name != nullptr;
         name = std::strtok(nullptr, ":")) {
        using LookUp = void* (*)(const char*);
        const auto lookUp = reinterpret_cast<LookUp>(dlsym(dlopen(name, RTLD_NOW), "clGetExtensionFunctionAddress"));
        reinterpret_cast<clIcdGetPlatformIDsKHR_fn>(lookUp("clIcdGetPlatformIDsKHR"))(1, &platforms.emplace_back(),
                                                                                      nullptr);
    }
    return platforms;
}

} // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): OpenCL's own names break the naming rule
cl_int clGetPlatformIDs(cl_uint room, cl_platform_id* platforms, cl_uint* count) {
    static const std::vector<cl_platform_id> all = loadDrivers();
    if (count != nullptr) {
        *count = static_cast<cl_uint>(all.size());
    }
    std::copy_n(all.begin(), std::min<std::size_t>(room, all.size()), platforms);
    return CL_SUCCESS;
}
