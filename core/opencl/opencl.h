#pragma once

#include "core/devices/backend.h"

#include <memory>
#include <optional>

/// What the rest of the project sees of OpenCL.
namespace pixelscope::opencl {

/// How this process reaches the drivers. A loader lists them once and cannot be told to skip one, so it is bypassed
/// when that matters. Unlike a change to the loader's variables, this is safe while other threads run.
struct Route {
    QStringList drivers; ///< the libraries that are fit to be loaded
    bool direct = false; ///< the loader would load others as well
};

/// Takes effect at the next listing, and loads nothing itself. Without it, the loader decides.
void follow(const Route& route);

struct LoadFailure {
    QString message;           ///< the system's own words
    bool noEntryPoint = false; ///< it did load, but is not what it should be
};

std::optional<LoadFailure> loadLoader();
std::optional<LoadFailure> loadDriver(const QString& library);

/// Whether this thread is in an OpenCL call now. Safe in a signal handler.
bool insideCall();

/// Has `hook` called whenever a driver's compiler has run, which may have changed the whole process.
void afterEachBuild(void (*hook)());

struct PlatformInfo {
    QString name;
    QString version;
    QString problem; ///< why it could not list its devices, or empty
    std::vector<DeviceInfo> devices;
};

/// Throws DeviceError without a loader.
std::vector<PlatformInfo> listPlatforms();

/// The sizes and member offsets of the shared structs on which host and device disagree. Throws DeviceError.
QStringList layoutDifferences(const DeviceInfo& device);

/// The devices of every platform; one that fails does not hide the others. Throws DeviceError without a loader.
std::vector<DeviceInfo> listDevices();

enum class KernelShape { Gpu, Cpu };

/// Overrides of what a device would get, so that tests can take every path on any device.
struct Tuning {
    std::optional<KernelShape> shape = {};
    std::optional<std::size_t> bandBytes = {};
    std::optional<std::size_t> residentBytes = {}; ///< the most that may stay on the device between calls
};

/// Creates the device's context. Kernels are built when first needed. Throws DeviceError.
std::unique_ptr<Backend> open(const DeviceInfo& device, const Tuning& tuning = {});

} // namespace pixelscope::opencl
