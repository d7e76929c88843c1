#pragma once

#include "core/doctor/facts.h"

#include <span>
#include <string_view>

namespace pixelscope::doctor {

struct KnownDriver {
    System system;
    std::string_view file;  ///< on Linux, further version numbers may follow
    std::string_view title; ///< as users know it
    Vendor vendor;          ///< of the GPUs that it drives, if it is bound to one
};

std::span<const KnownDriver> knownDrivers();

/// By the file's name. Null for any other library.
const KnownDriver* knownDriver(std::string_view path);

/// Builds of one driver for different processors, such as libamdocl32.so and libamdocl64.so, are of one family.
bool sameFamily(const Library& one, const Library& other);

Vendor vendorOfPciId(unsigned long id);

/// From the text of /etc/os-release.
Distribution distributionOf(std::string osRelease);

} // namespace pixelscope::doctor
