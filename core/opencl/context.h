#pragma once

#include "core/devices/backend.h"
#include "core/opencl/api.h"

#include <map>

namespace pixelscope::opencl {

struct KernelSource {
    const char* name;
    QStringList files;   ///< in kernels/; parameters.h goes before them
    QStringList defines; ///< NAME or NAME=VALUE
};

struct Kernel { // NOLINT(bugprone-exception-escape): moving a cl:: object can throw
    cl::Kernel handle;
    std::size_t maxGroupSize = 1;
};

struct Grid {
    std::size_t groups = 1;
    std::size_t groupSize = 1;

    std::size_t items() const { return groups * groupSize; }
};

/// A buffer that grows to the largest size asked of it. Growing loses its content.
class ReusedBuffer { // NOLINT(bugprone-exception-escape): moving a cl:: object can throw
public:
    const cl::Buffer& atLeast(const cl::Context& context, std::size_t bytes);

private:
    cl::Buffer buffer_;
    std::size_t bytes_ = 0;
};

/// One device's context, its in-order queue, and the kernels built for it so far. Failures are cl::Errors.
class Context {
public:
    explicit Context(const DeviceInfo& device);

    const DeviceInfo& info() const { return info_; }
    const cl::Context& handle() const { return context_; }
    const cl::CommandQueue& queue() const { return queue_; }
    cl::CommandQueue newQueue() const { return {context_, device_}; }

    Kernel& kernel(const KernelSource& source);

    /// Returns when the kernel has finished.
    template <class... Arguments>
    void launch(Kernel& kernel, const Grid& grid, const Run& run, const Arguments&... arguments) {
        cl_uint index = 0;
        (kernel.handle.setArg(index++, arguments), ...);
        execute(kernel, grid, run);
    }

    template <class T>
    std::vector<T> read(const cl::Buffer& buffer, std::size_t count, const Run& run) const {
        const Stopwatch stopwatch;
        std::vector<T> values(count);
        queue_.enqueueReadBuffer(buffer, CL_TRUE, 0, count * sizeof(T), values.data());
        if (run.times != nullptr) {
            run.times->download += stopwatch.elapsed();
        }
        return values;
    }

    template <class T>
    const cl::Buffer& write(ReusedBuffer& target, const std::vector<T>& values) const {
        const cl::Buffer& buffer = target.atLeast(context_, values.size() * sizeof(T));
        queue_.enqueueWriteBuffer(buffer, CL_TRUE, 0, values.size() * sizeof(T), values.data());
        return buffer;
    }

    const cl::Buffer& zeroedCounts(ReusedBuffer& target, std::size_t count) const;

private:
    void execute(const Kernel& kernel, const Grid& grid, const Run& run) const;

    DeviceInfo info_;
    cl::Device device_;
    cl::Context context_;
    cl::CommandQueue queue_;
    std::map<QString, Kernel> kernels_;
};

} // namespace pixelscope::opencl
