#pragma once

#include "core/devices/device_info.h"
#include "core/doctor/process.h"

namespace pixelscope::doctor {

/// `driver` identifies the device together with the present state of its driver.
CrashNote prepareCrashNote(const DeviceInfo& device, const QByteArray& driver);

bool hasCrashNote(const QByteArray& driver);
void removeCrashNote(const QByteArray& driver);

} // namespace pixelscope::doctor
