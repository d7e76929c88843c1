#include "core/opencl/discovery.h"

#include "core/opencl/opencl.h"
#include "core/opencl/route.h"
#include "core/support/tr.h"

#include <QMap>
#include <QRegularExpression>

#include <mutex>

namespace pixelscope::opencl {
namespace {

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
        info.problem = describeError(error);
    }
    info.id = slugOf(platform) + u':' + slugOf(info.name);
    return info;
}

struct Listing {
    std::vector<PlatformInfo> platforms;
    QMap<QString, cl::Device> handles; ///< by id
};

Listing enumerate() {
    // Some drivers initialise themselves during the first of these calls, and not safely for threads.
    static std::mutex enumerating;
    const std::scoped_lock lock(enumerating);

    Listing found;
    QMap<QString, int> twins;
    for (const cl::Platform& platform : routedPlatforms()) {
        PlatformInfo& listed = found.platforms.emplace_back();
        std::vector<cl::Device> devices;
        try {
            listed.name = cleaned(platform.getInfo<CL_PLATFORM_NAME>());
            listed.version = cleaned(platform.getInfo<CL_PLATFORM_VERSION>());
            platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        } catch (const cl::Error& error) {
            listed.problem = describeError(error).english();
        }
        for (const cl::Device& device : devices) {
            DeviceInfo info = describeDevice(device, listed.name);
            if (const int number = ++twins[info.id]; number > 1) {
                info.id += u'#' + QString::number(number);
            }
            found.handles[info.id] = device;
            listed.devices.push_back(std::move(info));
        }
    }
    return found;
}

} // namespace

std::vector<PlatformInfo> listPlatforms() {
    return enumerate().platforms;
}

std::vector<DeviceInfo> listDevices() {
    std::vector<DeviceInfo> devices;
    for (const PlatformInfo& platform : listPlatforms()) {
        devices.insert(devices.end(), platform.devices.begin(), platform.devices.end());
    }
    return devices;
}

cl::Device findDevice(const DeviceInfo& device) {
    const Listing listing = enumerate();
    if (!listing.handles.contains(device.id)) {
        throw DeviceError(Tr::bilingual("%1 is no longer there.").arg(device.label()));
    }
    return listing.handles[device.id];
}

} // namespace pixelscope::opencl
