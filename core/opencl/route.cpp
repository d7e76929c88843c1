#include "core/opencl/route.h"

#include "core/opencl/opencl.h"
#include "core/opencl/preloaded.h"
#include "core/support/tr.h"

#include <QLibrary>

#include <atomic>
#include <mutex>

namespace pixelscope::opencl {
namespace {

// Libraries are loaded into the process as a whole, so this state is the process's too.
std::mutex routeMutex;
QStringList routedDrivers;
bool loaderHasListed = false;
std::atomic<bool> bypassed = false;

QLibrary loaderLibrary() {
    return QLibrary(QStringLiteral("OpenCL"), 1);
}

clIcdGetPlatformIDsKHR_fn entryPointOf(QLibrary& driver) {
    using LookUp = void*(CL_API_CALL*)(const char*);
    const auto lookUp = reinterpret_cast<LookUp>(driver.resolve("clGetExtensionFunctionAddress"));
    return lookUp == nullptr ? nullptr : reinterpret_cast<clIcdGetPlatformIDsKHR_fn>(lookUp("clIcdGetPlatformIDsKHR"));
}

std::vector<cl_platform_id> platformsOf(const QString& library) {
    QLibrary driver(library);
    const auto list = entryPointOf(driver);
    cl_uint count = 0;
    if (list == nullptr || list(0, nullptr, &count) != CL_SUCCESS || count == 0) {
        return {};
    }
    std::vector<cl_platform_id> platforms(count);
    return list(count, platforms.data(), nullptr) == CL_SUCCESS ? platforms : std::vector<cl_platform_id>();
}

} // namespace

void follow(const Route& route) {
    const std::scoped_lock lock(routeMutex);
    if (route.direct || (loaderHasListed && route.drivers != routedDrivers)) {
        bypassed = true;
    }
    routedDrivers = route.drivers;
}

bool loaderIsBypassed() {
    return bypassed;
}

std::optional<LoadFailure> loadLoader() {
    QLibrary loader = loaderLibrary();
    if (preloadedFunction("clGetPlatformIDs") != nullptr || loader.resolve("clGetPlatformIDs") != nullptr) {
        return std::nullopt;
    }
    return LoadFailure{loader.errorString(), loader.isLoaded()};
}

std::optional<LoadFailure> loadDriver(const QString& library) {
    QLibrary driver(library);
    if (!driver.load()) {
        return LoadFailure{driver.errorString()};
    }
    if (entryPointOf(driver) == nullptr) {
        return LoadFailure{QStringLiteral("clIcdGetPlatformIDsKHR = NULL"), true};
    }
    return std::nullopt;
}

QFunctionPointer loaderFunction(const char* name) {
    QFunctionPointer function = preloadedFunction(name);
    if (function == nullptr) {
        function = loaderLibrary().resolve(name);
    }
    if (function == nullptr) {
        throw DeviceError(Tr::bilingual("The OpenCL loader is not installed, or cannot be loaded."));
    }
    return function;
}

std::vector<cl::Platform> routedPlatforms() {
    std::unique_lock lock(routeMutex);
    const bool direct = bypassed;
    const QStringList drivers = routedDrivers;
    loaderHasListed |= !direct;
    lock.unlock();

    std::vector<cl::Platform> platforms;
    if (direct) {
        for (const QString& library : drivers) {
            for (cl_platform_id platform : platformsOf(library)) {
                platforms.emplace_back(platform);
            }
        }
        return platforms;
    }
    try {
        cl::Platform::get(&platforms);
    } catch (const cl::Error& error) {
        if (error.err() != CL_PLATFORM_NOT_FOUND_KHR) {
            throw DeviceError(describeError(error));
        }
    }
    return platforms;
}

} // namespace pixelscope::opencl
