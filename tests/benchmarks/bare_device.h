#pragma once

#include "core/opencl/context.h"

namespace pixelscope::benchmark {

/// The limits of a device: an image's bytes moved with no work done on them. Each call waits for its end.
class BareDevice {
public:
    BareDevice(const DeviceInfo& device, const Image& image);
    BareDevice(const BareDevice&) = delete;
    BareDevice& operator=(const BareDevice&) = delete;
    ~BareDevice();

    /// From and to pinned memory.
    void upload() const;
    void download() const;

    /// Within the device. Both return the time by its clock.
    Milliseconds copy() const;
    Milliseconds read();

private:
    opencl::Context context_;
    std::size_t bytes_;
    cl::Buffer source_;
    cl::Buffer target_;
    cl::Buffer pinned_;
    void* host_;
    opencl::Kernel reader_;
};

} // namespace pixelscope::benchmark
