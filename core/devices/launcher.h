#pragma once

#include "core/devices/device_memory.h"

#include <map>

namespace pixelscope {

/// A GPU wants wide loads and local memory. A CPU device wants few work-items, private tables and no atomics.
enum class KernelShape { Gpu, Cpu };

struct KernelSource {
    const char* name;
    QStringList files;   ///< under kernels/, after shared/parameters.h
    QStringList defines; ///< NAME or NAME=VALUE
    QString text = {};   ///< after the files
};

struct Kernel {
    protocol::KernelId id;
    std::size_t maxGroupSize = 0; ///< 0 until it is built
};

struct Grid {
    std::size_t groups = 1;
    std::size_t groupSize = 1;

    std::size_t items() const { return groups * groupSize; }
};

QString define(const char* name, std::integral auto value) {
    return QLatin1String(name) + u'=' + QString::number(value);
}

/// What a GPU moves in one access.
constexpr std::size_t chunkSamples(SampleType type) {
    return 16 / sampleBytes(type);
}

/// How many aligned spans of values the band's columns touch, at `perPixel` values a pixel.
std::size_t spansTouched(const Region& band, std::size_t perPixel, std::size_t span);

/// At least that many work-items.
Grid gridFor(std::size_t items, const Kernel& kernel, std::size_t wantedGroupSize);

/// Every file under kernels/, by its name there.
const std::map<QString, QByteArray>& kernelFiles();

/// What an operation has of an OpenCL device while it works on one band. Calls are gathered into one request, which
/// runs when something is read, and at the end of the band. Rows and buffers last until then.
class Launcher {
public:
    /// Starts the driver's process, and has it open the device.
    Launcher(DeviceInfo device, KernelShape shape, std::size_t residentBytes, bool reuseKernels);

    const DeviceInfo& device() const { return device_; }
    bool onGpu() const { return shape_ == KernelShape::Gpu; }
    std::size_t computeUnits() const { return static_cast<std::size_t>(std::max(1, device_.computeUnits)); }
    /// A few lone work-items, each with a run of rows.
    Grid cpuGrid(const Region& band) const;
    /// For a kernel that loops with FOR_OWN_PIXELS, and so has few enough work-items for each to leave a record.
    Grid pixelGrid(const Kernel& kernel, const Region& band) const;

    Kernel kernel(const KernelSource& source);
    /// After shared/samples.cl, for such samples.
    Kernel kernel(const Layout& layout, KernelSource source);

    DeviceRows input(const Image& image, const Region& band) { return memory_.input(image, band); }
    DeviceRows output(const Output& output, const Region& band) { return memory_.output(output, band); }
    Buffer scratch(std::size_t bytes) { return memory_.scratch(bytes); }
    Buffer zeroedCounts(std::size_t count);

    template <class T>
    Buffer table(const std::vector<T>& values) {
        return memory_.table({reinterpret_cast<const char*>(values.data()), std::ssize(values) * qsizetype{sizeof(T)}});
    }

    /// DeviceRows are two arguments, a buffer and a Rows. A Region is an Area.
    void launch(const Kernel& kernel, const Grid& grid, const auto&... arguments) {
        unsigned index = 0;
        (setArgument(kernel.id, index, arguments), ...);
        process_.add(protocol::Launch{kernel.id, grid.groups, grid.groupSize});
    }

    /// Valid until the next read.
    template <class T>
    std::span<const T> read(Buffer buffer, std::size_t count) {
        return {reinterpret_cast<const T*>(memory_.read(buffer, count * sizeof(T))), count};
    }

private:
    friend class OpenClDevice;

    void setArgument(protocol::KernelId kernel, unsigned& index, Buffer buffer);
    void setArgument(protocol::KernelId kernel, unsigned& index, const DeviceRows& rows);
    void setArgument(protocol::KernelId kernel, unsigned& index, const Region& region);

    template <class T>
        requires(std::is_trivially_copyable_v<T> && alignof(T) == 4)
    void setArgument(protocol::KernelId kernel, unsigned& index, const T& value) {
        process_.add(protocol::SetValue{kernel, index++}, {reinterpret_cast<const char*>(&value), sizeof value});
    }

    DeviceInfo device_;
    KernelShape shape_;
    DriverProcess process_;
    DeviceMemory memory_;
    std::map<QString, Kernel> kernels_;
    Progress progress_;
};

} // namespace pixelscope
