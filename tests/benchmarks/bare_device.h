#pragma once

#include "core/driver/platforms.h"
#include "core/image/image.h"

namespace pixelscope::benchmark {

/// The limits of a device: an image's bytes moved with no work done on them. Each call waits for its end.
/// It loads the driver into this process, through the loader.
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
    DeviceInfo info_;
    cl::Context context_;
    cl::CommandQueue queue_;
    std::size_t bytes_;
    cl::Buffer source_;
    cl::Buffer target_;
    cl::Buffer pinned_;
    void* host_;
    cl::Kernel reader_;
};

} // namespace pixelscope::benchmark
