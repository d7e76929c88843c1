// A loader that the doctor takes for Khronos's, and that finds no platform: what CUDA's does with a folder whose name
// does not end in a slash.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl_ext.h>

extern const char* const knownWords = "OCL_ICD_VENDORS /etc/OpenCL/vendors/";

cl_int clGetPlatformIDs(cl_uint /*room*/, cl_platform_id* /*platforms*/, cl_uint* /*count*/) {
    return CL_PLATFORM_NOT_FOUND_KHR;
}
