#pragma once

#include "core/devices/device_info.h"
#include "core/report/table.h"

namespace pixelscope {

/// A column per device, and a row per property or extension.
Table propertiesTable(const std::vector<DeviceInfo>& devices);

} // namespace pixelscope
