#pragma once

#include "core/devices/device_info.h"
#include "core/doctor/process.h"

#include <optional>

namespace pixelscope::doctor {

/// `driver` identifies the device together with the present state of its driver.
CrashNote prepareCrashNote(const DeviceInfo& device, const QByteArray& driver);

bool hasCrashNote(const QByteArray& driver);
void removeCrashNote(const QByteArray& driver);

struct DriverCrash {
    QString deviceId;
    QString deviceLabel;
};

/// Tells, once, that an earlier process died inside a driver; being killed or interrupted does not count. That device
/// is listed as unusable until it passes the doctor's check or its driver changes.
std::optional<DriverCrash> takeLastDriverCrash();

} // namespace pixelscope::doctor
