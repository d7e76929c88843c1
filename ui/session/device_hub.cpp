#include "ui/session/device_hub.h"

#include "core/devices/choice.h"
#include "core/support/error.h"

#include <QSettings>

namespace pixelscope {

DeviceHub::DeviceHub(Activity& activity, DeviceSource source)
    : activity_(activity), source_(std::move(source)), lane_(std::make_shared<Lane>(list_.devices.front(), source_)),
      discovery_(activity, tr("Looking for devices")) {}

void DeviceHub::discover() {
    // Cancelling is meant for the user's own work: a search that it catches starts over.
    discovery_.disconnect(this);
    connect(&discovery_, &Job::busyChanged, this, [this](bool busy) {
        if (!busy) {
            discover();
        }
    });
    discovery_.start([this, discover = source_.discover](const JobContext& context) {
        DeviceList list = builtInDevices();
        try {
            list = discover(context.progress());
        } catch (const std::exception& error) {
            list.openClProblem = describe(error);
        }
        context.post([this, list] {
            discovery_.disconnect(this);
            adopt(list);
        });
    });
}

void DeviceHub::adopt(const DeviceList& list) {
    list_ = list;
    const QSettings settings;
    const QString wanted = settings.value("device/id").toString();
    const DeviceInfo* remembered = list_.find(wanted);
    const bool available = remembered != nullptr && remembered->usable();
    const DeviceInfo device = available ? *remembered : defaultDevice(list_).device;
    trouble_.clear();
    if (!list_.openClProblem.isEmpty()) {
        trouble_ = defaultDevice(list_).notice.translated();
    } else if (!wanted.isEmpty() && !available) {
        trouble_ = tr("%1 is not available, so %2 does the work.")
                       .arg(settings.value("device/name", wanted).toString(), device.label());
    }
    switchTo(device);
    Q_EMIT listChanged();
}

void DeviceHub::choose(const QString& id) {
    if (const DeviceInfo* device = list_.find(id)) {
        QSettings settings;
        settings.setValue("device/id", id);
        settings.setValue("device/name", device->label());
        switchTo(*device);
    }
}

void DeviceHub::switchTo(const DeviceInfo& device) {
    if (device.id != current().id) {
        // Closing a device can take a tenth of a second, so the last reference goes on another thread.
        activity_.pool()->start(
            [old = std::exchange(lane_, std::make_shared<Lane>(device, source_))]() mutable { old.reset(); });
        Q_EMIT currentChanged();
    }
}

DeviceInfo DeviceHub::alternative() const {
    const std::vector<DeviceInfo> builtIn = builtInDevices().devices;
    return current().id == builtIn.front().id ? builtIn.back() : builtIn.front();
}

void DeviceHub::releaseUnused() {
    activity_.pool()->start([lane = lane_] { failureOf({}, [&] { lane->releaseUnused(); }); });
}

} // namespace pixelscope
