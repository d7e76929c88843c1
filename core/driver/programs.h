#pragma once

#include "core/devices/device_info.h"
#include "core/driver/api.h"

#include <QDir>

#include <optional>

namespace pixelscope::opencl {

/// Builds kernels, and keeps the binaries on disk for later processes. A damaged or unwritable cache only costs time.
class Programs { // NOLINT(bugprone-exception-escape): moving a cl:: object can throw
public:
    /// Without `reuse`, binaries are saved but never loaded.
    Programs(cl::Context context, cl::Device device, const DeviceInfo& info, bool reuse);

    cl::Kernel kernel(const QString& name, const QString& source, QString options);
    /// Past the cache, where each edit of a user's kernel would push out a binary that is needed again.
    cl::Kernel uncached(const QString& name, const QString& source, const QString& options) const;
    std::size_t maxGroupSize(const cl::Kernel& kernel) const;
    /// Zeros if it requires none.
    std::array<std::size_t, 3> requiredGroupSize(const cl::Kernel& kernel) const;

private:
    QString withExactDivision(const QString& options) const;
    std::optional<cl::Kernel> load(const QString& path, const QString& name, const QString& options) const;

    cl::Context context_;
    cl::Device device_;
    QString driver_; ///< the device, and every version that it reports
    bool reuse_;
    QDir folder_;
};

} // namespace pixelscope::opencl
