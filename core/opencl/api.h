#pragma once

#include "core/support/message.h"

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>

namespace pixelscope::opencl {

/// "CL_OUT_OF_RESOURCES", or the number for a code that OpenCL does not name.
QString errorName(cl_int code);

/// Names the call and the error, with the build log where there is one.
Message describeError(const cl::Error& error);

} // namespace pixelscope::opencl
