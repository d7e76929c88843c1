#include "core/image/pixel_memory.h"
#include "core/support/system_windows.h"

namespace pixelscope {
namespace {

std::byte* mapWhole(HANDLE section, bool writable) {
    void* start = MapViewOfFile(section, writable ? FILE_MAP_WRITE : FILE_MAP_READ, 0, 0, 0);
    return start != nullptr ? static_cast<std::byte*>(start) : throw std::bad_alloc();
}

} // namespace

/// Shared from the start, because Windows cannot put other memory in the place of what is being read.
PixelMemory::PixelMemory(std::size_t bytes) : bytes_(bytes), start_(nullptr) {
    const std::uint64_t size = std::max<std::uint64_t>(bytes, 1);
    Handle section = ownHandle(CreateFileMappingW(INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE,
                                                  static_cast<DWORD>(size >> 32), static_cast<DWORD>(size), nullptr));
    start_ = mapWhole(section.get(), true);
    shared_ = section.release();
}

PixelMemory::PixelMemory(SystemHandle shared, std::size_t bytes, bool writable)
    : bytes_(bytes), start_(mapWhole(Handle(shared).get(), writable)) {}

PixelMemory::~PixelMemory() {
    UnmapViewOfFile(start_);
    if (shared_) {
        CloseHandle(*shared_);
    }
}

SystemHandle PixelMemory::share() {
    return shared_.value();
}

} // namespace pixelscope
