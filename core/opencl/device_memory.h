#pragma once

#include "core/opencl/context.h"
#include "kernels/parameters.h"

namespace pixelscope::opencl {

/// Rows of an image where a kernel can reach them.
struct DeviceRows {
    cl::Buffer buffer;
    kernel::Rows rows;
};

/// Which of a launch's two inputs.
enum class Input { Fine, Coarse };

/// How pixels reach a device and come back. Only the rows of a band count, not its columns.
class DeviceMemory {
public:
    virtual ~DeviceMemory() = default;

    /// Of one row, on the device.
    virtual std::size_t rowBytes(const Layout& layout) const = 0;

    /// Valid until the next call for the same input.
    virtual DeviceRows input(Input input, const Image& image, const Region& band, const Run& run) = 0;

    /// Has `fill` write the band on the device, and sees that it reaches the canvas.
    virtual void output(Canvas& canvas, const Region& band, const Run& run,
                        const std::function<void(const DeviceRows&)>& fill) = 0;

    virtual void releaseUnused() = 0;
};

/// For a CPU device: kernels work on the image's own memory, with no copy.
std::unique_ptr<DeviceMemory> makeHostMemory(const Context& context);

/// For a GPU: rows are copied, padded to 16 pixels, and images stay there up to `residentBytes` in all.
std::unique_ptr<DeviceMemory> makeStagedMemory(const Context& context, std::size_t residentBytes);

} // namespace pixelscope::opencl
