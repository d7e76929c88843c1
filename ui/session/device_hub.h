#pragma once

#include "core/devices/device.h"
#include "ui/jobs/job.h"

namespace pixelscope {

using Discover = std::function<DeviceList(const Progress&)>;

inline DeviceList withoutOpenCl(const Progress& /*progress*/) {
    return builtInDevices();
}

/// The device list and the chosen device. The native engine serves until the drivers have answered.
class DeviceHub : public QObject {
    Q_OBJECT

public:
    DeviceHub(Activity& activity, Discover discover);

    /// Looks for devices, then goes to the user's last choice, or else to the default device.
    void discover();
    /// The user's choice, which is remembered. A device that cannot be used is trouble instead.
    void choose(const QString& id);

    const DeviceList& list() const { return list_; }
    const DeviceInfo& current() const { return slot_->device->info(); }
    /// For a job to keep while it runs. For a user's kernel, the best OpenCL device stands in for a built-in engine.
    std::shared_ptr<Device> device(bool runsCode = false) const { return slot_->deviceFor(runsCode); }
    /// Gives any thread the device that is chosen at that moment.
    std::function<std::shared_ptr<Device>()> inUse(bool runsCode = false) const;

    /// Where to redo work that the current device failed at: an engine that needs no driver.
    DeviceInfo alternative() const;

    /// Why the device in use is not the one that the user would expect, or empty.
    const QString& trouble() const { return trouble_; }

Q_SIGNALS:
    void listChanged();
    void currentChanged();

private:
    /// Only the GUI thread writes it.
    struct Slot {
        std::mutex mutex;
        std::shared_ptr<Device> device = std::make_shared<Device>();
        std::shared_ptr<Device> standIn;

        std::shared_ptr<Device> deviceFor(bool runsCode) const {
            return runsCode && standIn && !device->info().isOpenCl() ? standIn : device;
        }
    };

    void adopt(const DeviceList& list);
    void switchTo(const DeviceInfo& device);

    Activity& activity_;
    Discover discover_;
    DeviceList list_ = builtInDevices();
    std::shared_ptr<Slot> slot_ = std::make_shared<Slot>();
    QString trouble_;
    Job discovery_;
};

} // namespace pixelscope
