#pragma once

#include "core/devices/launcher.h"

namespace pixelscope {

/// A kernel that is written once for both shapes, with kernels/shared/runs.cl: each work-item takes a run of
/// neighbouring samples, which a CPU device vectorises, and which on a GPU is one sample long.
class RunKernel {
public:
    RunKernel(Launcher& launcher, const Layout& layout, const char* name, const QStringList& files)
        : launcher_(launcher), length_(launcher.onGpu() ? 1 : 256),
          kernel_(launcher.kernel(layout, {name, QStringList{"shared/runs.cl"} + files, {define("RUN", length_)}})) {}

    void launch(int rowSamples, int rows, const auto&... arguments) const {
        const auto runs = static_cast<std::size_t>(ceilDiv(rowSamples, length_)) * static_cast<std::size_t>(rows);
        launcher_.launch(kernel_, gridFor(runs, kernel_, launcher_.onGpu() ? 256 : 1), rowSamples, rows, arguments...);
    }

private:
    Launcher& launcher_;
    int length_;
    Kernel kernel_;
};

} // namespace pixelscope
