#pragma once

#include "core/support/file_system.h"

#include <sys/stat.h>

namespace pixelscope {

inline FileStamp stampFrom(const struct stat& status) {
#ifdef __APPLE__
    const timespec& changed = status.st_mtimespec;
#else
    const timespec& changed = status.st_mtim;
#endif
    // Unsigned, so that a date centuries away wraps round.
    const std::uint64_t nanoseconds =
        static_cast<std::uint64_t>(changed.tv_sec) * 1'000'000'000 + static_cast<std::uint64_t>(changed.tv_nsec);
    return {static_cast<std::uint64_t>(status.st_size), static_cast<std::int64_t>(nanoseconds)};
}

} // namespace pixelscope
