#include "core/devices/device_list.h"

#include "core/cpu/native_backend.h"
#include "core/opencl/opencl.h"
#include "core/ops/reference_backend.h"
#include "core/support/tr.h"

#include <algorithm>

namespace pixelscope {

const DeviceInfo* DeviceList::find(const QString& id) const {
    const auto found = std::ranges::find(devices, id, &DeviceInfo::id);
    return found == devices.end() ? nullptr : &*found;
}

DeviceList builtInDevices() {
    return {{nativeDevice(), referenceDevice()}, Tr::tr("OpenCL is switched off.")};
}

DeviceList discoverDevices() {
    DeviceList list;
    try {
        list.devices = opencl::listDevices();
        if (std::ranges::none_of(list.devices, &DeviceInfo::usable)) {
            list.openClProblem = Tr::tr("No OpenCL driver offers a usable device.");
        }
    } catch (const DeviceError& error) {
        list.openClProblem = error.message();
    }
    std::ranges::copy(builtInDevices().devices, std::back_inserter(list.devices));
    return list;
}

std::unique_ptr<Backend> openBackend(const DeviceInfo& device) {
    if (!device.usable()) {
        throw DeviceError(Tr::tr("%1 cannot be used: %2").arg(device.label(), device.problem));
    }
    if (device.isOpenCl()) {
        return opencl::open(device);
    }
    if (device.type == DeviceType::Native) {
        return std::make_unique<NativeBackend>();
    }
    return std::make_unique<ReferenceBackend>();
}

} // namespace pixelscope
