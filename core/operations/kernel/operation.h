#pragma once

#include "core/operations/kernel/user_kernel.h"
#include "core/operations/operation.h"

namespace pixelscope {

Operation kernelOperation();

/// The simplest first.
std::vector<KernelCode> kernelExamples();

bool hasOclgrind();
/// The races and the accesses out of bounds that the simulator finds in a run on the inputs' top-left corners, each as
/// "NAME:LINE: what". Throws as the operation does.
Messages checkInOclgrind(Request request, const Progress& progress = {});

} // namespace pixelscope
