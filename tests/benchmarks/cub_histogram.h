#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace pixelscope::benchmark {

/// CUB's MultiHistogramEven, on an 8-bit RGB image that stays on CUDA's first device.
class CubHistogram {
public:
    CubHistogram(const std::byte* samples, int pixels);

    /// Returns milliseconds by the device's clock.
    double run();

    std::vector<std::vector<std::uint64_t>> counts() const;

private:
    void enqueue();

    int pixels_;
    std::shared_ptr<void> samples_;
    std::shared_ptr<void> counts_;
    std::shared_ptr<void> scratch_;
    std::size_t scratchBytes_ = 0;
};

} // namespace pixelscope::benchmark
