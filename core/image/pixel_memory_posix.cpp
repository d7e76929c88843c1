#include "core/image/pixel_memory.h"

#include <new>
#include <sys/mman.h>

namespace pixelscope {

std::shared_ptr<std::byte> allocatePixels(std::size_t bytes) {
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (bytes < hugePage) {
        static constexpr std::align_val_t page{4096};
        return {static_cast<std::byte*>(::operator new(bytes, page)),
                [](std::byte* start) { ::operator delete(start, page); }};
    }
    // Mapped directly: the heap would keep freed blocks, and first touching small pages costs more than a subtraction.
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        throw std::bad_alloc();
    }
#ifdef MADV_HUGEPAGE
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return {static_cast<std::byte*>(memory), [bytes](std::byte* start) { munmap(start, bytes); }};
}

} // namespace pixelscope
