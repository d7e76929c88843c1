#pragma once

#include "core/devices/device_list.h"

#include <mutex>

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

} // namespace pixelscope
