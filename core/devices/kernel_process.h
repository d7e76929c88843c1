#pragma once

#include "core/devices/driver_process.h"
#include "core/image/image.h"

#include <deque>

namespace pixelscope {

/// What a user's kernel has brought about, and would again. It says nothing about the device.
class KernelFault : public DeviceError {
public:
    using DeviceError::DeviceError;
};

/// The compiler has refused a user's kernel. The message is the driver's log.
class BuildError : public InputError {
public:
    using InputError::InputError;
};

/// One launch over all pixels. The kernel's arguments are the inputs, the outputs and the values.
struct KernelLaunch {
    QString title; ///< what messages start with
    QString entry; ///< the kernel function
    QString source;
    std::vector<Image> inputs;
    QByteArray values; ///< a struct, or empty for no such argument
    bool inRowGroups;  ///< the grid may be rounded up although the kernel names no work-group size
    Milliseconds timeout;
};

/// A driver's process that runs nothing but users' kernels, on whole images without padding. What such a kernel
/// overwrites or holds up is then no other work's. For any number of threads, which take turns.
class KernelProcess {
public:
    /// `wrapper` is the command of a checking simulator, which the driver's program is appended to.
    explicit KernelProcess(DeviceInfo device, std::vector<Path> wrapper = {})
        : device_(std::move(device)), wrapper_(std::move(wrapper)) {}

    /// The outputs are of one width and height, and start with `fill` in every byte. Returns the kernel's own time.
    /// Throws BuildError, KernelFault, or another DeviceError; the next run does not suffer from any.
    Milliseconds run(const KernelLaunch& launch, std::span<Canvas> outputs, std::byte fill, const Progress& progress);

    bool isSimulator() const { return device_.simulator; }

    // As those of a Device.
    void forgetUploads();
    StageTimes takeTimes();

private:
    struct Program {
        QString source;
        protocol::KernelId id;
        std::size_t maxGroupSize = 0;
        std::optional<QString> log = {}; ///< if it has not built
    };

    struct Slot {
        std::size_t bytes = 0;
        std::weak_ptr<const void> holds = {};
    };

    struct Mapping {
        std::weak_ptr<PixelMemory> memory;
        protocol::MemoryId id;
        bool writable;
    };

    /// All that goes with the process.
    struct Driver {
        Driver(const DeviceInfo& device, const std::vector<Path>& wrapper);

        DriverProcess process;
        std::deque<Program> programs; ///< the oldest first
        std::vector<Slot> inputs;
        std::vector<Slot> outputs;
        std::vector<Mapping> mappings;
        int lastMemory = 0;
        QString lastRun; ///< its source
    };

    Milliseconds attempt(const KernelLaunch& launch, std::span<Canvas> outputs, std::byte fill,
                         const Progress& progress);
    Program build(const KernelLaunch& launch, const Progress& progress);
    void complete(Milliseconds deadline, const Progress& progress);
    protocol::HostPlace placeOf(const std::shared_ptr<PixelMemory>& memory, bool writable);
    void addInputs(const KernelLaunch& launch, protocol::KernelId kernel);
    void addOutput(std::size_t index, std::size_t bytes, std::byte fill);
    void checkMargins(const KernelLaunch& launch, std::size_t outputs, std::byte fill, const Progress& progress);
    /// Before and after each output. They would hide from a wrapper where a write goes.
    std::size_t marginBytes() const { return wrapper_.empty() ? 65536 : 0; }

    DeviceInfo device_;
    std::vector<Path> wrapper_;
    std::timed_mutex turns_;
    std::optional<Driver> driver_;
    std::shared_ptr<PixelMemory> margins_;
};

} // namespace pixelscope
