#pragma once

#include "core/io/file_fault.h"

#include <cerrno>
#include <cstddef>
#include <utility>

#include <unistd.h>

namespace pixelscope::io {

/// The result of a system call, repeated while signals interrupt it. Throws FileFault where it fails.
template <class Call>
auto systemCall(const Call& call) {
    for (;;) {
        if (const auto result = call(); result >= 0) {
            return result;
        }
        if (errno != EINTR) {
            throw systemFault(errno);
        }
    }
}

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (isOpen()) {
            close(number_);
        }
    }

    int number() const { return number_; }
    bool isOpen() const { return number_ >= 0; }

    void writeAll(const void* bytes, std::size_t count) const {
        for (std::size_t done = 0; done < count;) {
            done += static_cast<std::size_t>(
                systemCall([&] { return write(number_, static_cast<const char*>(bytes) + done, count - done); }));
        }
    }

private:
    int number_;
};

} // namespace pixelscope::io
