#pragma once

#include "ui/jobs/job.h"
#include "ui/session/lane.h"

namespace pixelscope {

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
