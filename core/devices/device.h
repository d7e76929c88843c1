#pragma once

#include "core/devices/launcher.h"

namespace pixelscope {

/// One walk over a rectangle, a band of rows at a time, written once for each kind of device.
struct Pass {
    /// No two calls that run at once share a `worker`, which is below workerCount().
    using Loop = std::function<void(const Region& band, std::size_t worker)>;

    std::vector<Image> inputs;
    Region area;                ///< not empty; an output is covered whole
    std::size_t pixelBytes = 0; ///< the most of one image that a pixel of the area takes, if more than an input's pixel
    int halo = 0;               ///< rows that a band needs above it, and as many below

    /// The definition of right. It runs on one thread for the reference, and on all where there is no `native`.
    Loop reference;
    Loop native = {};
    /// Without it, the processor stands in. Out of memory, a band is run again in parts, so keep what has been read
    /// only after the last read.
    std::function<void(Launcher&, const Region& band)> launch = {};
};

/// Overrides of what a device would get, so that tests can take every path on any device.
struct Tuning {
    std::optional<KernelShape> shape = {};
    std::optional<std::size_t> bandBytes = {};
    std::optional<std::size_t> residentBytes = {}; ///< the most that may stay on the device between passes
    bool reuseKernels = true;                      ///< those that an earlier process compiled
};

class KernelProcess;
class OpenClDevice;

/// Where passes run. Any number of threads may use it at once: on OpenCL they take turns, band by band.
/// A driver's process starts when first needed, and anew after it has failed. Failures are DeviceErrors.
class Device {
public:
    explicit Device(DeviceInfo info = nativeDevice(), const Tuning& tuning = {});

    const DeviceInfo& info() const { return info_; }

    /// Does now what the first pass would.
    void open(const Progress& progress);
    /// In the memory of an earlier output of that size, if one has been dropped.
    Output output(const Layout& layout);
    void run(const Pass& pass, const Progress& progress);
    /// Where users' kernels run. Throws DeviceError for a built-in engine.
    KernelProcess& kernelProcess();

    /// Frees what is kept for images that no longer exist, and for reuse. Never waits for the driver.
    void releaseUnused();

    // For timing and checking a device.

    /// Inputs will be sent again.
    void forgetUploads();
    /// Fills what is kept for reuse with a pattern, so that no earlier answer can pass for the next.
    void overwriteUnused(const Progress& progress);
    /// Since the last call. The built-in engines have no stages.
    StageTimes takeTimes();

private:
    void runOnHost(const Pass& pass, std::size_t pixelBytes, const Progress& progress) const;

    DeviceInfo info_;
    std::size_t hostBandBytes_;
    std::shared_ptr<OpenClDevice> openCl_; ///< shared with the results that are still there
    std::shared_ptr<KernelProcess> kernelProcess_;
    std::mutex outputsMutex_;
    std::vector<std::shared_ptr<PixelMemory>> outputs_;
};

} // namespace pixelscope
