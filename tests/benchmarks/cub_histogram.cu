#include "tests/benchmarks/cub_histogram.h"

#include <cub/device/device_histogram.cuh>

#include <stdexcept>

namespace pixelscope::benchmark {
namespace {

void check(cudaError_t status) {
    if (status != cudaSuccess) {
        throw std::runtime_error(cudaGetErrorString(status));
    }
}

std::shared_ptr<void> allocate(std::size_t bytes) {
    void* memory = nullptr;
    check(cudaMalloc(&memory, bytes));
    return {memory, cudaFree};
}

std::shared_ptr<CUevent_st> makeEvent() {
    cudaEvent_t event = nullptr;
    check(cudaEventCreate(&event));
    return {event, cudaEventDestroy};
}

} // namespace

CubHistogram::CubHistogram(const std::byte* samples, int pixels)
    : pixels_(pixels), samples_(allocate(std::size_t{3} * pixels)), counts_(allocate(3 * 256 * sizeof(unsigned))) {
    check(cudaMemcpy(samples_.get(), samples, std::size_t{3} * pixels, cudaMemcpyHostToDevice));
    // Without scratch memory, CUB only says how much it needs.
    enqueue();
    scratch_ = allocate(scratchBytes_);
}

void CubHistogram::enqueue() {
    using Three = cuda::std::array<int, 3>;
    auto* counts = static_cast<unsigned*>(counts_.get());
    check(cub::DeviceHistogram::MultiHistogramEven<3, 3>(
        scratch_.get(), scratchBytes_, static_cast<const unsigned char*>(samples_.get()),
        cuda::std::array<unsigned*, 3>{counts, counts + 256, counts + 512}, Three{257, 257, 257}, Three{0, 0, 0},
        Three{256, 256, 256}, pixels_));
}

double CubHistogram::run() {
    const auto start = makeEvent();
    const auto end = makeEvent();
    // The first call keeps the device busy while the second is queued, so no time of the host's is counted.
    enqueue();
    check(cudaEventRecord(start.get()));
    enqueue();
    check(cudaEventRecord(end.get()));
    check(cudaEventSynchronize(end.get()));
    float milliseconds = 0;
    check(cudaEventElapsedTime(&milliseconds, start.get(), end.get()));
    return milliseconds;
}

std::vector<std::vector<std::uint64_t>> CubHistogram::counts() const {
    unsigned all[3][256];
    check(cudaMemcpy(all, counts_.get(), sizeof all, cudaMemcpyDeviceToHost));
    return {{all[0], all[0] + 256}, {all[1], all[1] + 256}, {all[2], all[2] + 256}};
}

} // namespace pixelscope::benchmark
