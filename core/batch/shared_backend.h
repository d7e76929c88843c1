#pragma once

#include "core/devices/backend.h"

#include <mutex>

namespace pixelscope {

/// Takes turns on an OpenCL device; the built-in engines need none.
class SharedBackend {
public:
    explicit SharedBackend(Backend& backend) : backend_(backend) {}

    Backend& backend() const { return backend_; }
    [[nodiscard]] std::unique_lock<std::mutex> turn() {
        return backend_.device().isOpenCl() ? std::unique_lock(mutex_) : std::unique_lock<std::mutex>();
    }

private:
    Backend& backend_;
    std::mutex mutex_;
};

} // namespace pixelscope
