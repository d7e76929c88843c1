#include "core/image/pixel_memory.h"

#include "core/image/layout.h"
#include "core/support/error.h"
#include "core/support/message.h"
#include "core/support/parallel.h"

#include <QScopeGuard>

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstring>

#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, bytes)
#define ASAN_UNPOISON_MEMORY_REGION(start, bytes)
#endif

namespace pixelscope {
namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20;
/// MADV_COLLAPSE of Linux 6.1: the one way to huge pages of shared memory that needs no administrator.
constexpr int collapseToHugePage = 25;

/// Whole pages, with at least one byte to spare, so that AddressSanitizer sees an access past the end.
std::size_t mappedSize(std::size_t bytes) {
    const auto page = static_cast<std::size_t>(getpagesize());
    return (bytes / page + 1) * page;
}

/// Private without a file. Aligned for huge pages, because first touching small ones costs more than a subtraction.
std::byte* mapPages(std::size_t size, int protection, SystemHandle file = -1, std::size_t offset = 0) {
    const std::size_t slack = size < hugePage ? 0 : hugePage;
    void* room = mmap(nullptr, size + slack, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED) {
        throw std::bad_alloc();
    }
    auto* start = static_cast<std::byte*>(room);
    if (slack > 0) {
        const std::size_t before = -reinterpret_cast<std::uintptr_t>(room) % hugePage;
        start += before;
        munmap(room, before);
        munmap(start + size, slack - before);
        madvise(start, size, MADV_HUGEPAGE);
    }
    if (file >= 0 &&
        mmap(start, size, protection, MAP_SHARED | MAP_FIXED, file, static_cast<off_t>(offset)) == MAP_FAILED) {
        munmap(start, size);
        throw std::bad_alloc();
    }
    return start;
}

[[noreturn]] void failToShare(int cause) {
    throw DeviceError(Tr::bilingual("An image cannot be shared with the driver: %1").arg(systemMessage(cause)));
}

} // namespace

PixelMemory::PixelMemory(std::size_t bytes)
    : bytes_(bytes), start_(mapPages(mappedSize(bytes), PROT_READ | PROT_WRITE)) {
    ASAN_POISON_MEMORY_REGION(start_ + bytes_, mappedSize(bytes_) - bytes_);
}

PixelMemory::PixelMemory(SystemHandle shared, std::size_t bytes, bool writable) : bytes_(bytes), start_(nullptr) {
    const QScopeGuard closing([shared] { close(shared); });
    start_ = mapPages(mappedSize(bytes), writable ? PROT_READ | PROT_WRITE : PROT_READ, shared);
}

PixelMemory::~PixelMemory() {
    ASAN_UNPOISON_MEMORY_REGION(start_ + bytes_, mappedSize(bytes_) - bytes_);
    munmap(start_, mappedSize(bytes_));
    if (shared_) {
        // Frees the pages now, and not only when every driver has let go of them.
        std::ignore = ftruncate(*shared_, 0);
        close(*shared_);
    }
}

/// The memory is private until now, because shared memory gets no huge pages at its first touch.
SystemHandle PixelMemory::share() {
    const std::scoped_lock lock(sharing_);
    if (shared_) {
        return *shared_;
    }
    const std::size_t size = mappedSize(bytes_);
    // Past this limit, ftruncate would end the process.
    if (rlimit limit{}; getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < size) {
        failToShare(EFBIG);
    }
    raiseOpenFileLimit();
    const SystemHandle file = memfd_create("pixels", MFD_CLOEXEC);
    if (file < 0) {
        failToShare(errno);
    }
    QScopeGuard closing([file] { close(file); });
    if (ftruncate(file, static_cast<off_t>(size)) != 0) {
        failToShare(errno);
    }

    // Step by step, so that the image never exists twice.
    const std::size_t step = 2 * hugePage * static_cast<std::size_t>(workerCount());
    for (std::size_t done = 0; done < size; done += step) {
        const std::size_t length = std::min(step, size - done);
        std::byte* fresh = mapPages(length, PROT_READ | PROT_WRITE, file, done);
        parallelFor(static_cast<int>(ceilDiv(length, hugePage)), [&](int page, int) {
            const std::size_t at = static_cast<std::size_t>(page) * hugePage;
            if (at + hugePage <= length) {
                fresh[at] = {}; // a range without any page is not collapsed
                madvise(fresh + at, hugePage, collapseToHugePage);
            }
            if (done + at < bytes_) {
                std::memcpy(fresh + at, start_ + done + at, std::min(hugePage, bytes_ - done - at));
            }
        });
        if (mremap(fresh, length, length, MREMAP_MAYMOVE | MREMAP_FIXED, start_ + done) == MAP_FAILED) {
            munmap(fresh, length);
            throw std::bad_alloc();
        }
    }
    closing.dismiss();
    return shared_.emplace(file);
}

} // namespace pixelscope
