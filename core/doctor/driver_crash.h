#pragma once

#include <QString>

#include <optional>

namespace pixelscope {

struct DriverCrash {
    QString deviceId;
    QString deviceLabel;
};

/// Tells, once, that an earlier process died inside a driver; being killed or interrupted does not count. That device
/// is listed as unusable until it passes the doctor's check or its driver changes.
std::optional<DriverCrash> takeLastDriverCrash();

} // namespace pixelscope
