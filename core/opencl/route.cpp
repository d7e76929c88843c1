#include "core/opencl/route.h"

#include "core/opencl/opencl.h"
#include "core/opencl/preloaded.h"
#include "core/support/tr.h"

#include <QLibrary>

#include <atomic>
#include <map>
#include <mutex>

namespace pixelscope::opencl {
namespace {

// Libraries are loaded into the process as a whole, so this state is the process's too.
std::mutex routeMutex;
QStringList routedDrivers;
bool loaderHasListed = false;
std::atomic<bool> bypassed = false;
using FunctionFinder = void*(CL_API_CALL*)(cl_platform_id, const char*);
std::map<void*, FunctionFinder> functionFinders; // by platform, which is also its dispatch data

QLibrary loaderLibrary() {
    return QLibrary(QStringLiteral("OpenCL"), 1);
}

template <class Function>
Function extensionOf(QLibrary& driver, const char* name) {
    using LookUp = void*(CL_API_CALL*)(const char*);
    const auto lookUp = reinterpret_cast<LookUp>(driver.resolve("clGetExtensionFunctionAddress"));
    return lookUp == nullptr ? nullptr : reinterpret_cast<Function>(lookUp(name));
}

clIcdGetPlatformIDsKHR_fn entryPointOf(QLibrary& driver) {
    return extensionOf<clIcdGetPlatformIDsKHR_fn>(driver, "clIcdGetPlatformIDsKHR");
}

/// Does a loader's part of cl_khr_icd 2.0. False for a platform that cannot be called.
bool prepareCalls(QLibrary& driver, cl_platform_id platform) {
    const auto* object = reinterpret_cast<const DriverObject*>(platform);
    if (object == nullptr || object->table == nullptr) {
        return false;
    }
    if (object->hasTable()) {
        return true;
    }
    const auto finder = extensionOf<FunctionFinder>(driver, "clIcdGetFunctionAddressForPlatformKHR");
    const auto setData =
        extensionOf<cl_int(CL_API_CALL*)(cl_platform_id, void*)>(driver, "clIcdSetPlatformDispatchDataKHR");
    if (finder == nullptr || setData == nullptr) {
        return false;
    }
    std::unique_lock lock(routeMutex);
    functionFinders[platform] = finder;
    lock.unlock();
    return setData(platform, platform) == CL_SUCCESS;
}

std::vector<cl_platform_id> platformsOf(const QString& library) {
    QLibrary driver(library);
    const auto list = entryPointOf(driver);
    cl_uint count = 0;
    if (list == nullptr || list(0, nullptr, &count) != CL_SUCCESS || count == 0) {
        return {};
    }
    std::vector<cl_platform_id> platforms(count);
    if (list(count, platforms.data(), nullptr) != CL_SUCCESS) {
        return {};
    }
    std::erase_if(platforms, [&](cl_platform_id platform) { return !prepareCalls(driver, platform); });
    return platforms;
}

} // namespace

bool DriverObject::hasTable() const {
    constexpr auto tag = static_cast<std::uintptr_t>(0x4F50454E434C3331); // "OPENCL31", or its last half
    return reinterpret_cast<std::uintptr_t>(table->clGetPlatformIDs) != tag;
}

QFunctionPointer DriverObject::function(const char* name) const {
    std::unique_lock lock(routeMutex);
    const auto found = functionFinders.find(dispatchData);
    if (found == functionFinders.end()) {
        return loaderFunction(name); // it made the object before it was bypassed
    }
    lock.unlock();
    if (void* address = found->second(static_cast<cl_platform_id>(dispatchData), name)) {
        return reinterpret_cast<QFunctionPointer>(address);
    }
    throw DeviceError(Message("%1 = NULL").arg(name));
}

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
