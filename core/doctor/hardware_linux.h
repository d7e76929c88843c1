#pragma once

#include "core/doctor/facts.h"

namespace pixelscope::doctor {

/// Fills in the GPUs, their device nodes and NVIDIA's kernel module.
void findHardware(Facts& facts);

/// Fills in the sandbox and the package manager.
void findSurroundings(Facts& facts);

} // namespace pixelscope::doctor
