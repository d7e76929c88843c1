#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pixelscope::doctor {

/// The parts that are not empty.
std::vector<std::string> splitAt(std::string_view text, char separator);

/// The last part of a path of either system.
std::string_view fileNameOf(std::string_view path);

/// Of ASCII letters only.
std::string lowerCase(std::string_view text);

} // namespace pixelscope::doctor
