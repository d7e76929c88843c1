#include "ui/session/lane.h"

namespace pixelscope {

void Lane::use(const std::function<void(Backend&)>& work) {
    const std::scoped_lock lock(mutex_);
    try {
        if (!backend_) {
            backend_ = source_.open(device_);
        }
        work(*backend_);
    } catch (const DeviceError&) {
        backend_.reset();
        throw;
    }
}

void Lane::releaseUnused() {
    const std::scoped_lock lock(mutex_);
    if (backend_) {
        backend_->releaseUnused();
    }
}

} // namespace pixelscope
