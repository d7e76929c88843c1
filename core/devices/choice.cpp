#include "core/devices/choice.h"

#include "core/support/error.h"
#include "core/support/message.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <optional>

namespace pixelscope {
namespace {

/// Operations a microsecond. What a maker calls a compute unit holds from 8 to 128 lanes.
std::int64_t estimatedSpeed(const DeviceInfo& device) {
    const auto madeBy = [&](const char* maker) { return device.vendor.contains(maker, Qt::CaseInsensitive); };
    const int lanes = device.type != DeviceType::Gpu || madeBy("Intel") ? 8
                      : madeBy("NVIDIA") || madeBy("Apple")             ? 128
                      : madeBy("AMD") || madeBy("Advanced Micro")       ? 64
                                                                        : 32;
    return std::int64_t{device.computeUnits} * lanes * device.clockMhz;
}

auto rankOf(const DeviceInfo& device) {
    const auto [x, y, z] = device.maxWorkItems;
    return std::tuple(!device.unifiedMemory, estimatedSpeed(device),
                      static_cast<long double>(x) * static_cast<long double>(y) * static_cast<long double>(z));
}

/// Of that type, or of any.
std::optional<DeviceInfo> bestDevice(const DeviceList& list, std::optional<DeviceType> type) {
    const auto candidate = [](const DeviceInfo& device) { return device.isOpenCl() && device.usable(); };
    const bool realDeviceExists =
        std::ranges::any_of(list.devices, [&](const auto& device) { return candidate(device) && !device.simulator; });
    std::optional<DeviceInfo> best;
    for (const DeviceInfo& device : list.devices) {
        const bool fits = device.simulator ? !realDeviceExists : !type || device.type == *type;
        if (candidate(device) && fits && (!best || rankOf(device) > rankOf(*best))) {
            best = device;
        }
    }
    return best;
}

DeviceChoice chooseByType(DeviceType type, const DeviceList& list) {
    const Message ranking =
        Tr::bilingual("Discrete memory counts first, then the estimated speed, then the work-item limits.");
    if (const auto device = bestDevice(list, type)) {
        return {*device,
                Tr::bilingual("%1 is the best device of type %2.").arg(device->label(), nameOf(type)) + " " + ranking,
                {}};
    }
    auto device = bestDevice(list, DeviceType::Gpu);
    if (!device) {
        device = bestDevice(list, std::nullopt);
    }
    if (!device) {
        throw DeviceError(Tr::bilingual("There is no usable OpenCL device. %1").arg(list.openClProblem));
    }
    const Message notice =
        Tr::bilingual("There is no OpenCL device of type %1, so %2 is used.").arg(nameOf(type), device->label());
    return {*device, notice + " " + ranking, notice};
}

DeviceChoice chooseByName(const QString& wanted, const DeviceList& list) {
    std::vector<DeviceInfo> matches;
    const auto collect = [&](auto matchesWanted) {
        if (matches.empty()) {
            std::ranges::copy_if(list.devices, std::back_inserter(matches), matchesWanted);
        }
    };
    collect([&](const DeviceInfo& device) { return device.id.compare(wanted, Qt::CaseInsensitive) == 0; });
    collect([&](const DeviceInfo& device) { return device.label().compare(wanted, Qt::CaseInsensitive) == 0; });
    collect([&](const DeviceInfo& device) { return device.label().contains(wanted, Qt::CaseInsensitive); });
    collect([&](const DeviceInfo& device) {
        return device.id.contains(wanted, Qt::CaseInsensitive) || device.platform.contains(wanted, Qt::CaseInsensitive);
    });
    if (matches.size() == 1) {
        return {matches.front(), {}, {}};
    }
    QStringList ids;
    for (const DeviceInfo& device : matches.empty() ? list.devices : matches) {
        ids << device.id;
    }
    const Message message = matches.empty() ? Tr::bilingual("No device is called “%1”. The devices are: %2")
                                            : Tr::bilingual("“%1” fits more than one device: %2");
    throw DeviceError(message.arg(wanted, ids.join(", ")));
}

/// A GPU's kernels are nearly free. What it costs is its start-up, and moving each image into memory that the driver's
/// process shares, which takes longer than the bus does and gains little from more than ten cores.
bool gpuWouldFinishFirst(const Workload& workload) {
    constexpr Milliseconds startUp{350};
    constexpr double bytesPerMsPerCore = 1e6;
    const double bytesPerMs = bytesPerMsPerCore * std::min(workerCount(), 10);
    return startUp + Milliseconds(workload.bytesMoved / bytesPerMs) < workload.nativeOnOneCore / workerCount();
}

} // namespace

DeviceChoice chooseDevice(const QString& wanted, const std::function<DeviceList()>& discover,
                          const Workload& workload) {
    const QString word = wanted.trimmed().toLower();
    const DeviceList builtIn = builtInDevices();
    if (const DeviceInfo* device = builtIn.find(word)) {
        return {*device, {}, {}};
    }
    if (word == "auto" && workload.needsOpenCl) {
        return {chooseByType(DeviceType::Gpu, discover()).device, {}, {}};
    }
    if (word == "auto") {
        const auto gpu = gpuWouldFinishFirst(workload) ? bestDevice(discover(), DeviceType::Gpu) : std::nullopt;
        return {gpu && !gpu->simulator ? *gpu : builtIn.devices.front(), {}, {}};
    }
    for (const DeviceType type : {DeviceType::Gpu, DeviceType::Cpu, DeviceType::Accelerator}) {
        if (word == nameOf(type)) {
            return chooseByType(type, discover());
        }
    }
    return chooseByName(wanted.trimmed(), discover());
}

DeviceChoice defaultDevice(const DeviceList& list) {
    const std::optional<DeviceInfo> any = bestDevice(list, std::nullopt);
    if (bestDevice(list, DeviceType::Gpu) || (any && any->type != DeviceType::Cpu)) {
        return chooseByType(DeviceType::Gpu, list);
    }
    if (any) {
        return {nativeDevice(),
                Tr::bilingual("There is no GPU, and on the processor the native engine is faster than OpenCL."),
                {}};
    }
    const Message notice = Tr::bilingual("%1 The native engine does the work.").arg(list.openClProblem);
    return {builtInDevices().devices.front(), notice, notice};
}

} // namespace pixelscope
