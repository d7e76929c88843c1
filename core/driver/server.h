#pragma once

namespace pixelscope::opencl {

/// The whole life of a driver's process: answers the requests of its parent until that goes.
[[noreturn]] void serveParent();

} // namespace pixelscope::opencl
