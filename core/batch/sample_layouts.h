#pragma once

#include "core/image/layout.h"
#include "core/support/path_text.h"

#include <vector>

namespace pixelscope {

/// The layouts of a few files spread over the list, from their headers; files that do not open are left out.
std::vector<Layout> sampleLayouts(const std::vector<Path>& files);

} // namespace pixelscope
