#pragma once

#include <array>

namespace pixelscope::io {

using Triple = std::array<float, 3>;

/// To linear values on the primaries of sRGB, with white at equal X, Y and Z, as LogLuv has it.
Triple rgbFromXyz(const Triple& xyz);

/// From CIELAB under D50 to sRGB in 0..1.
Triple rgbFromLab(float lightness, float a, float b);

} // namespace pixelscope::io
