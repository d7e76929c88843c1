#pragma once

#include <cstddef>
#include <memory>
#include <mutex>

namespace pixelscope {

/// A file descriptor.
using SystemHandle = int;

/// Page-aligned memory that the system takes back when it is freed. It is private until a driver's process needs it.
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

    /// The first call moves the bytes to shared memory at the same address, so other threads may go on reading them.
    /// The handle stays this object's. Throws DeviceError.
    SystemHandle share();

private:
    std::size_t bytes_;
    std::byte* start_;
    std::mutex sharing_;
    SystemHandle shared_ = -1;
};

} // namespace pixelscope
