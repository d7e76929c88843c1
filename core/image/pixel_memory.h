#pragma once

#include "core/support/file_system.h"

#include <cstddef>
#include <memory>
#include <mutex>

namespace pixelscope {

/// Page-aligned zeros that the system takes back when they are freed, and that a driver's process can be given.
class PixelMemory {
public:
    /// Throws std::bad_alloc.
    explicit PixelMemory(std::size_t bytes);
    /// What another process shares. Closes the handle.
    PixelMemory(SystemHandle shared, std::size_t bytes, bool writable);
    PixelMemory(const PixelMemory&) = delete;
    PixelMemory& operator=(const PixelMemory&) = delete;
    ~PixelMemory();

    std::byte* data() const { return start_; }
    std::size_t size() const { return bytes_; }

    /// The address stays, so other threads may go on reading. The handle stays this object's. Throws DeviceError.
    SystemHandle share();

private:
    std::size_t bytes_;
    std::byte* start_;
    std::mutex sharing_;
    std::optional<SystemHandle> shared_;
};

} // namespace pixelscope
