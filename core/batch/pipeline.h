#pragma once

#include "core/devices/backend.h"
#include "core/support/failure.h"

#include <mutex>
#include <optional>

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

/// Works on a file, and returns the step that hands its result over.
using FileWork = std::function<std::function<void()>(std::size_t index, const Progress& progress)>;

/// Works on several files at once, and hands the results over one at a time, in order. At most `workers` results exist
/// at any moment, so memory does not grow with the number of files.
void runInOrder(std::size_t count, int workers, const FileWork& work, const Progress& progress);

/// The layouts of a few files spread over the list, from their headers; files that do not open are left out.
std::vector<Layout> sampleLayouts(const std::vector<Path>& files);

} // namespace pixelscope
