#pragma once

#include "core/devices/device_list.h"
#include "ui/jobs/activity.h"

namespace pixelscope {

/// Where a window gets its devices from.
struct DeviceSource {
    std::function<DeviceList(const Progress&)> discover = discoverDevicesUnlessCancelled;
    std::function<std::unique_ptr<Backend>(const DeviceInfo&)> open = openBackend;
};

inline DeviceSource withoutOpenCl() {
    return {[](const Progress&) { return builtInDevices(); }};
}

/// One device, for worker threads to take turns on. It opens when first used, and anew after a failure.
class Lane {
public:
    Lane(DeviceInfo device, DeviceSource source) : device_(std::move(device)), source_(std::move(source)) {}

    const DeviceInfo& device() const { return device_; }
    void use(const std::function<void(Backend&)>& work);
    void releaseUnused();

private:
    DeviceInfo device_;
    DeviceSource source_;
    std::mutex mutex_;
    std::unique_ptr<Backend> backend_;
};

/// The device list and the chosen device. The native engine serves until the drivers have answered.
class DeviceHub : public QObject {
    Q_OBJECT

public:
    DeviceHub(Activity& activity, DeviceSource source);

    /// Looks for devices, then goes to the user's last choice, or else follows the `gpu` rule.
    void discover();
    /// The user's choice, which is remembered.
    void choose(const QString& id);

    const DeviceList& list() const { return list_; }
    const DeviceSource& source() const { return source_; }
    const DeviceInfo& current() const { return lane_->device(); }
    std::shared_ptr<Lane> lane() const { return lane_; }

    /// Where to redo work that the current device failed at: an engine that needs no driver.
    DeviceInfo alternative() const;

    /// Why the device in use is not the one that the user would expect, or empty.
    const QString& trouble() const { return trouble_; }

    void releaseUnused();

Q_SIGNALS:
    void listChanged();
    void currentChanged();

private:
    void adopt(const DeviceList& list);
    void switchTo(const DeviceInfo& device);

    Activity& activity_;
    DeviceSource source_;
    DeviceList list_ = builtInDevices();
    std::shared_ptr<Lane> lane_;
    QString trouble_;
    Job discovery_;
};

} // namespace pixelscope
