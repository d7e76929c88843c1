#include "tests/benchmarks/bare_device.h"

#include <QLibrary>

#include <cstring>

namespace pixelscope::benchmark {
namespace {

constexpr const char* readerSource = R"(
__kernel void readAll(__global const uint4* chunks, uint count, __global uint4* sums) {
    uint4 sum = 0;
#pragma unroll 4
    for (uint index = get_global_id(0); index < count; index += get_global_size(0)) {
        sum += chunks[index];
    }
    // Seldom true, but the compiler cannot know that.
    if (sum.x + sum.y + sum.z + sum.w == 1) {
        *sums = sum;
    }
})";

} // namespace

BareDevice::BareDevice(const DeviceInfo& device, const Image& image)
    : context_(device), bytes_(image.bytes().size()), source_(context_.handle(), CL_MEM_READ_WRITE, bytes_),
      target_(context_.handle(), CL_MEM_READ_WRITE, bytes_), pinned_(context_.handle(), CL_MEM_ALLOC_HOST_PTR, bytes_),
      host_(context_.queue().enqueueMapBuffer(pinned_, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes_)),
      reader_{cl::Kernel(cl::Program(context_.handle(), readerSource, true), "readAll")} {
    std::memcpy(host_, image.bytes().data(), bytes_);
    upload();
}

BareDevice::~BareDevice() {
    clEnqueueUnmapMemObject(context_.queue()(), pinned_(), host_, 0, nullptr, nullptr);
    clFinish(context_.queue()());
}

void BareDevice::upload() const {
    context_.queue().enqueueWriteBuffer(source_, CL_FALSE, 0, bytes_, host_);
    context_.queue().finish();
}

void BareDevice::download() const {
    context_.queue().enqueueReadBuffer(source_, CL_TRUE, 0, bytes_, host_);
}

Milliseconds BareDevice::copy() const {
    // The product never copies a buffer, so it does not bind this function.
    static const auto enqueueCopy =
        reinterpret_cast<decltype(&clEnqueueCopyBuffer)>(QLibrary::resolve("OpenCL", 1, "clEnqueueCopyBuffer"));
    cl::Event done;
    if (enqueueCopy == nullptr ||
        enqueueCopy(context_.queue()(), source_(), target_(), 0, 0, bytes_, 0, nullptr, &done()) != CL_SUCCESS) {
        throw std::runtime_error("clEnqueueCopyBuffer failed");
    }
    done.wait();
    return std::chrono::nanoseconds(done.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                    done.getProfilingInfo<CL_PROFILING_COMMAND_START>());
}

Milliseconds BareDevice::read() {
    StageTimes times;
    const opencl::Grid grid{static_cast<std::size_t>(context_.info().computeUnits) * 32,
                            std::min<std::size_t>(256, context_.info().maxWorkGroup)};
    context_.launch(reader_, grid, {.times = &times}, source_, static_cast<cl_uint>(bytes_ / 16), target_);
    return times.kernel;
}

} // namespace pixelscope::benchmark
