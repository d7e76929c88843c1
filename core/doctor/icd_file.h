#pragma once

#include "core/doctor/facts.h"

#include <string_view>

namespace pixelscope::doctor {

struct IcdReading {
    std::string library; ///< what the writer meant
    Standing standing;   ///< Active, StrayText or Empty
};

/// ocl-icd reads the first line of an .icd file, and the Khronos loader all of it. Both strip one "\n" and no more.
IcdReading readIcd(std::string_view content, bool firstLineOnly);

} // namespace pixelscope::doctor
