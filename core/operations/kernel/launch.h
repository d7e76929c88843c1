#pragma once

#include "core/devices/kernel_process.h"
#include "core/operations/kernel/operation.h"

namespace pixelscope {

/// A request's kernel with its images, ready to be run any number of times.
class KernelRun {
public:
    /// The request has its plan's arguments.
    explicit KernelRun(const Request& request);

    const UserKernel& kernel() const { return kernel_; }
    /// Those that it reads.
    const std::vector<Picture>& images() const { return images_; }

    /// The outputs take their memory from `device`, and start with `fill` in every byte.
    /// Throws an InputError with a line for each of the compiler's errors.
    std::vector<Canvas> outputs(Device& device, KernelProcess& process, std::byte fill, const Progress& progress) const;

private:
    KernelLaunch launchWith(UserKernel::ValuesAs how) const;

    UserKernel kernel_;
    NamedNumbers values_;
    Milliseconds timeout_;
    std::vector<Picture> images_;
};

} // namespace pixelscope
