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
    : info_(device), context_(opencl::findDevice({}, device.id).first), queue_(context_, CL_QUEUE_PROFILING_ENABLE),
      bytes_(image.bytes().size()), source_(context_, CL_MEM_READ_WRITE, bytes_),
      target_(context_, CL_MEM_READ_WRITE, bytes_), pinned_(context_, CL_MEM_ALLOC_HOST_PTR, bytes_),
      host_(queue_.enqueueMapBuffer(pinned_, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes_)),
      reader_(cl::Program(context_, readerSource, true), "readAll") {
    std::memcpy(host_, image.bytes().data(), bytes_);
    upload();
}

BareDevice::~BareDevice() {
    clEnqueueUnmapMemObject(queue_(), pinned_(), host_, 0, nullptr, nullptr);
    clFinish(queue_());
}

void BareDevice::upload() const {
    queue_.enqueueWriteBuffer(source_, CL_FALSE, 0, bytes_, host_);
    queue_.finish();
}

void BareDevice::download() const {
    queue_.enqueueReadBuffer(source_, CL_TRUE, 0, bytes_, host_);
}

Milliseconds BareDevice::copy() const {
    // The product never copies a buffer, so it does not bind this function.
    static const auto enqueueCopy =
        reinterpret_cast<decltype(&clEnqueueCopyBuffer)>(QLibrary::resolve("OpenCL", 1, "clEnqueueCopyBuffer"));
    cl::Event done;
    if (enqueueCopy == nullptr ||
        enqueueCopy(queue_(), source_(), target_(), 0, 0, bytes_, 0, nullptr, &done()) != CL_SUCCESS) {
        throw std::runtime_error("clEnqueueCopyBuffer failed");
    }
    return opencl::timeOf(done);
}

Milliseconds BareDevice::read() {
    const std::size_t groupSize = std::min<std::size_t>(256, info_.maxWorkGroup);
    const cl::EnqueueArgs grid(queue_, static_cast<std::size_t>(info_.computeUnits) * 32 * groupSize, groupSize);
    return opencl::timeOf(cl::KernelFunctor<cl::Buffer, cl_uint, cl::Buffer>(reader_)(
        grid, source_, static_cast<cl_uint>(bytes_ / 16), target_));
}

} // namespace pixelscope::benchmark
