#include "core/opencl/device_memory.h"

namespace pixelscope::opencl {
namespace {

class HostMemory : public DeviceMemory {
public:
    explicit HostMemory(const Context& context) : context_(context) {}

    std::size_t rowBytes(const Layout& layout) const override { return layout.rowBytes(); }

    DeviceRows input(Input /*input*/, const Image& image, const Region& band, const Run& /*run*/) override {
        return wrap(const_cast<std::byte*>(image.row<std::byte>(band.y)), image.layout(), band, CL_MEM_READ_ONLY);
    }

    void output(Canvas& canvas, const Region& band, const Run& /*run*/,
                const std::function<void(const DeviceRows&)>& fill) override {
        const DeviceRows rows = wrap(canvas.row<std::byte>(band.y), canvas.layout(), band, CL_MEM_WRITE_ONLY);
        fill(rows);
        // A driver may have worked on a copy after all; mapping is what brings it home.
        const cl::CommandQueue& queue = context_.queue();
        void* mapped = queue.enqueueMapBuffer(rows.buffer, CL_TRUE, CL_MAP_READ, 0, bandBytes(canvas.layout(), band));
        queue.enqueueUnmapMemObject(rows.buffer, mapped);
        queue.finish();
    }

    void releaseUnused() override {}

private:
    static std::size_t bandBytes(const Layout& layout, const Region& band) {
        return layout.resized(layout.width, band.height).bytes();
    }

    DeviceRows wrap(std::byte* start, const Layout& layout, const Region& band, cl_mem_flags access) const {
        return {cl::Buffer(context_.handle(), access | CL_MEM_USE_HOST_PTR, bandBytes(layout, band), start),
                {band.y, static_cast<int>(layout.rowSamples())}};
    }

    const Context& context_;
};

} // namespace

std::unique_ptr<DeviceMemory> makeHostMemory(const Context& context) {
    return std::make_unique<HostMemory>(context);
}

} // namespace pixelscope::opencl
