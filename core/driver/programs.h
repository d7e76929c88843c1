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
    std::size_t maxGroupSize(const cl::Kernel& kernel) const;

private:
    std::optional<cl::Kernel> load(const QString& path, const QString& name, const QString& options) const;

    cl::Context context_;
    cl::Device device_;
    QString driver_; ///< the device, and every version that it reports
    bool reuse_;
    QDir folder_;
};

} // namespace pixelscope::opencl
