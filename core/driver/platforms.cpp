#include "core/driver/platforms.h"

#include "core/driver/loader.h"
#include "core/support/message.h"

#include <QLibrary>
#include <QMap>
#include <QRegularExpression>

namespace pixelscope::opencl {
namespace {

using protocol::Fault;
using FunctionFinder = void*(CL_API_CALL*)(cl_platform_id, const char*);

// Libraries are loaded into the process as a whole. These are set once, before any other thread calls OpenCL.
bool bypassed = false;
QMap<void*, FunctionFinder> functionFinders; ///< by platform, which is also its dispatch data

template <class Function>
Function extensionOf(QLibrary& driver, const char* name) {
    using LookUp = void*(CL_API_CALL*)(const char*);
    const auto lookUp = reinterpret_cast<LookUp>(driver.resolve("clGetExtensionFunctionAddress"));
    return lookUp == nullptr ? nullptr : reinterpret_cast<Function>(lookUp(name));
}

/// Does a loader's part of cl_khr_icd 2.0. False for a platform that cannot be called.
bool prepareCalls(QLibrary& driver, cl_platform_id platform) {
    const auto* object = reinterpret_cast<const DriverObject*>(platform);
    if (object == nullptr || object->table == nullptr || object->hasTable()) {
        return object != nullptr && object->table != nullptr;
    }
    functionFinders[platform] = extensionOf<FunctionFinder>(driver, "clIcdGetFunctionAddressForPlatformKHR");
    const auto setData =
        extensionOf<cl_int(CL_API_CALL*)(cl_platform_id, void*)>(driver, "clIcdSetPlatformDispatchDataKHR");
    return functionFinders[platform] != nullptr && setData != nullptr && setData(platform, platform) == CL_SUCCESS;
}

/// From clGetPlatformIDs, or a driver's stand-in for it.
std::vector<cl_platform_id> platformsFrom(clIcdGetPlatformIDsKHR_fn list) {
    cl_uint count = 0;
    cl_int status = list(0, nullptr, &count);
    std::vector<cl_platform_id> platforms(status == CL_SUCCESS ? count : 0);
    if (!platforms.empty()) {
        status = list(count, platforms.data(), nullptr);
    }
    if (status != CL_SUCCESS && status != CL_PLATFORM_NOT_FOUND_KHR && !bypassed) {
        throw cl::Error(status, "clGetPlatformIDs");
    }
    return status == CL_SUCCESS ? platforms : std::vector<cl_platform_id>();
}

std::vector<cl_platform_id> platformsOn(const Route& route) {
    bypassed = route.direct;
    if (!bypassed) {
        return platformsFrom(reinterpret_cast<clIcdGetPlatformIDsKHR_fn>(loaderFunction("clGetPlatformIDs")));
    }
    std::vector<cl_platform_id> platforms;
    for (const QString& library : route.drivers) {
        QLibrary driver(library);
        if (!driver.load()) {
            throw RouteError(Fault::Load, driver.errorString());
        }
        const auto list = extensionOf<clIcdGetPlatformIDsKHR_fn>(driver, "clIcdGetPlatformIDsKHR");
        if (list == nullptr) {
            throw RouteError(Fault::EntryPoint, "clIcdGetPlatformIDsKHR = NULL");
        }
        std::ranges::copy_if(platformsFrom(list), std::back_inserter(platforms),
                             [&](cl_platform_id platform) { return prepareCalls(driver, platform); });
    }
    return platforms;
}

/// Drivers pad their strings with spaces and NULs.
QString cleaned(const std::string& text) {
    return QString::fromUtf8(text.c_str()).simplified();
}

QString slugOf(const QString& name) {
    static const QRegularExpression separators(QStringLiteral(R"([^\p{L}\p{N}]+)"));
    return name.toLower().split(separators, Qt::SkipEmptyParts).join(u'-');
}

DeviceType typeOf(cl_device_type bits) {
    if ((bits & CL_DEVICE_TYPE_GPU) != 0) {
        return DeviceType::Gpu;
    }
    if ((bits & CL_DEVICE_TYPE_CPU) != 0) {
        return DeviceType::Cpu;
    }
    return (bits & CL_DEVICE_TYPE_ACCELERATOR) != 0 ? DeviceType::Accelerator : DeviceType::Custom;
}

Message problemOf(const cl::Device& device, const QString& version) {
    if (device.getInfo<CL_DEVICE_AVAILABLE>() == CL_FALSE) {
        return Tr::bilingual("The driver reports it as unavailable.");
    }
    if (device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>() == CL_FALSE) {
        return Tr::bilingual("Its driver has no OpenCL C compiler.");
    }
    if (version.startsWith("OpenCL 1.0") || version.startsWith("OpenCL 1.1")) {
        return Tr::bilingual("It does not support OpenCL 1.2.");
    }
    return {};
}

DeviceInfo describeDevice(const cl::Device& device, const QString& platform) {
    DeviceInfo info;
    info.platform = platform;
    info.type = DeviceType::Custom;
    try {
        info.name = cleaned(device.getInfo<CL_DEVICE_NAME>());
        const cl_device_type bits = device.getInfo<CL_DEVICE_TYPE>();
        info.type = typeOf(bits);
        info.simulator = (bits & CL_DEVICE_TYPE_GPU) != 0 && (bits & CL_DEVICE_TYPE_CPU) != 0;
        info.vendor = cleaned(device.getInfo<CL_DEVICE_VENDOR>());
        info.version = cleaned(device.getInfo<CL_DEVICE_VERSION>());
        info.driverVersion = cleaned(device.getInfo<CL_DRIVER_VERSION>());
        info.unifiedMemory = device.getInfo<CL_DEVICE_HOST_UNIFIED_MEMORY>() != CL_FALSE;
        info.computeUnits = static_cast<int>(device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>());
        info.clockMhz = static_cast<int>(device.getInfo<CL_DEVICE_MAX_CLOCK_FREQUENCY>());
        info.globalMemory = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>();
        info.maxBuffer = device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>();
        info.localMemory = device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>();
        info.maxWorkGroup = device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>();
        auto items = device.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>();
        items.resize(3, 1);
        info.maxWorkItems = {items[0], items[1], items[2]};
        info.extensions = cleaned(device.getInfo<CL_DEVICE_EXTENSIONS>()).split(u' ', Qt::SkipEmptyParts);
        info.problem = problemOf(device, info.version);
    } catch (const cl::Error& error) {
        info.problem = Message(describeError(error));
    }
    info.id = slugOf(platform) + u':' + slugOf(info.name);
    return info;
}

struct Listing {
    std::vector<PlatformInfo> platforms;
    QMap<QString, std::pair<cl::Device, DeviceInfo>> devices; ///< by id
};

Listing enumerate(const Route& route) {
    Listing found;
    QMap<QString, int> twins;
    for (cl_platform_id id : platformsOn(route)) {
        const cl::Platform platform(id);
        PlatformInfo& listed = found.platforms.emplace_back();
        std::vector<cl::Device> devices;
        try {
            listed.name = cleaned(platform.getInfo<CL_PLATFORM_NAME>());
            listed.version = cleaned(platform.getInfo<CL_PLATFORM_VERSION>());
            platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        } catch (const cl::Error& error) {
            listed.problem = describeError(error);
        }
        for (const cl::Device& device : devices) {
            DeviceInfo& info = listed.devices.emplace_back(describeDevice(device, listed.name));
            if (const int number = ++twins[info.id]; number > 1) {
                info.id += u'#' + QString::number(number);
            }
            found.devices[info.id] = {device, info};
        }
    }
    return found;
}

} // namespace

bool DriverObject::hasTable() const {
    constexpr auto tag = static_cast<std::uintptr_t>(0x4F50454E434C3331); // "OPENCL31", or its last half
    return reinterpret_cast<std::uintptr_t>(table->clGetPlatformIDs) != tag;
}

QFunctionPointer DriverObject::function(const char* name) const {
    const FunctionFinder finder = functionFinders.value(dispatchData);
    if (void* address = finder == nullptr ? nullptr : finder(static_cast<cl_platform_id>(dispatchData), name)) {
        return reinterpret_cast<QFunctionPointer>(address);
    }
    throw RouteError(Fault::Call, name + QStringLiteral(" = NULL"));
}

bool loaderIsBypassed() {
    return bypassed;
}

QFunctionPointer loaderFunction(const char* name) {
    static const bool preloaded = preloadedFunction("clGetPlatformIDs") != nullptr;
    QLibrary loader(loaderName());
    if (const auto function = preloaded ? preloadedFunction(name) : loader.resolve(name)) {
        return function;
    }
    throw RouteError(loader.isLoaded() ? Fault::EntryPoint : Fault::Load, loader.errorString());
}

std::vector<PlatformInfo> listPlatforms(const Route& route) {
    return enumerate(route).platforms;
}

std::pair<cl::Device, DeviceInfo> findDevice(const Route& route, const QString& id) {
    const Listing listing = enumerate(route);
    if (!listing.devices.contains(id)) {
        throw RouteError(Fault::DeviceGone, "CL_DEVICE_NOT_FOUND");
    }
    return listing.devices[id];
}

} // namespace pixelscope::opencl
