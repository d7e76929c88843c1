#include "core/devices/device_list.h"

#include "core/cpu/native_backend.h"
#include "core/devices/guarded_backend.h"
#include "core/doctor/crash_notes.h"
#include "core/doctor/diagnosis.h"
#include "core/doctor/patience.h"
#include "core/ops/reference_backend.h"
#include "core/support/tr.h"

#include <algorithm>

namespace pixelscope {
namespace {

void requireUsable(const DeviceInfo& device) {
    if (!device.usable()) {
        throw DeviceError(Tr::bilingual("%1 cannot be used: %2").arg(device.label(), device.problem));
    }
}

std::unique_ptr<Backend> openOpenCl(const DeviceInfo& device) {
    const doctor::Survey survey = doctor::surveyMachine(doctor::Verdicts::Reuse);
    const auto tested = std::ranges::find(survey.devices, device.id, [](const auto& one) { return one.info.id; });
    if (tested == survey.devices.end()) {
        throw DeviceError(Tr::bilingual("%1 is no longer there.").arg(device.label()));
    }
    requireUsable(doctor::asListed(*tested));
    opencl::follow(survey.route);
    const auto open = [survey, device] {
        try {
            return opencl::open(device);
        } catch (const DeviceError&) {
            doctor::forgetListing(survey);
            throw;
        }
    };
    // A simulator is thousands of times slower than any device.
    const Milliseconds patience = doctor::silenceDeadline() * (device.simulator ? 1000 : 1);
    return openGuarded(device, open, patience, doctor::prepareCrashNote(device, tested->driver));
}

} // namespace

const DeviceInfo* DeviceList::find(const QString& id) const {
    const auto found = std::ranges::find(devices, id, &DeviceInfo::id);
    return found == devices.end() ? nullptr : &*found;
}

DeviceList builtInDevices() {
    return {{nativeDevice(), referenceDevice()}, Tr::bilingual("OpenCL is switched off.")};
}

DeviceList discoverDevices() {
    return discoverDevicesUnlessCancelled({});
}

DeviceList discoverDevicesUnlessCancelled(const Progress& progress) {
    const doctor::Survey survey = doctor::surveyMachine(doctor::Verdicts::Reuse, progress);
    DeviceList list;
    std::ranges::transform(survey.devices, std::back_inserter(list.devices), doctor::asListed);
    if (!survey.usable()) {
        list.openClProblem = doctor::diagnose(survey).headline;
    }
    std::ranges::copy(builtInDevices().devices, std::back_inserter(list.devices));
    return list;
}

std::unique_ptr<Backend> openBackend(const DeviceInfo& device) {
    requireUsable(device);
    if (device.isOpenCl()) {
        return openOpenCl(device);
    }
    if (device.type == DeviceType::Native) {
        return std::make_unique<NativeBackend>();
    }
    return std::make_unique<ReferenceBackend>();
}

} // namespace pixelscope
