#pragma once

#include "core/image/layout.h"

#include <optional>

namespace pixelscope {

constexpr int maxScale = 128;
constexpr int defaultScale = 4;

/// Each coarse side is the fine side over the scale, rounded either way.
bool scaleFits(const Layout& fine, const Layout& coarse, int scale);

/// The fitting scale that leaves the least over, the smaller on a tie.
std::optional<int> findScale(const Layout& fine, const Layout& coarse);

/// The scale asked for, or else the one found. Throws an InputError that names both sizes if it does not fit.
int checkedScale(const Layout& fine, const Layout& coarse, std::optional<int> asked);

} // namespace pixelscope
