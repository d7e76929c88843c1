#include "ui/session/device_hub.h"

#include "core/devices/choice.h"

#include <QSettings>

namespace pixelscope {

DeviceHub::DeviceHub(Activity& activity, Discover discover)
    : activity_(activity), discover_(std::move(discover)), discovery_(activity, tr("Looking for devices")) {}

void DeviceHub::discover() {
    // Cancelling is meant for the user's own work: a search that it catches starts over.
    discovery_.disconnect(this);
    connect(&discovery_, &Job::busyChanged, this, [this](bool busy) {
        if (!busy) {
            discover();
        }
    });
    discovery_.start([this, discover = discover_](const JobContext& context) {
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
    failureOf({}, [this] {
        const DeviceInfo best = chooseDevice("auto", [this] { return list_; }, {.needsOpenCl = true}).device;
        if (const std::scoped_lock lock(slot_->mutex); !slot_->standIn || slot_->standIn->info().id != best.id) {
            slot_->standIn = std::make_shared<Device>(best);
        }
    });
    switchTo(device);
    Q_EMIT listChanged();
}

void DeviceHub::choose(const QString& id) {
    const DeviceInfo& device = *list_.find(id);
    try {
        switchTo(device);
        QSettings settings;
        settings.setValue("device/id", id);
        settings.setValue("device/name", device.label());
    } catch (const DeviceError& error) {
        trouble_ = error.message().translated();
        Q_EMIT listChanged();
    }
}

void DeviceHub::switchTo(const DeviceInfo& device) {
    if (device.id != current().id) {
        // Closing a device frees its memory, which can be felt, so the last reference goes on another thread.
        auto other = std::make_shared<Device>(device);
        {
            const std::scoped_lock lock(slot_->mutex);
            slot_->device.swap(other);
        }
        activity_.pool()->start([old = std::move(other)]() mutable { old.reset(); });
        Q_EMIT currentChanged();
    }
}

std::function<std::shared_ptr<Device>()> DeviceHub::inUse(bool runsCode) const {
    return [slot = slot_, runsCode] {
        const std::scoped_lock lock(slot->mutex);
        return slot->deviceFor(runsCode);
    };
}

DeviceInfo DeviceHub::alternative() const {
    const std::vector<DeviceInfo> builtIn = builtInDevices().devices;
    return current().id == builtIn.front().id ? builtIn.back() : builtIn.front();
}

} // namespace pixelscope
