#pragma once

#include "core/image/image.h"

namespace pixelscope {

/// A lake and mountains at dusk, in 8-bit RGB: smooth gradients, hard edges, fine texture and sensor noise, as in a
/// photograph. It uses no function that a maths library might round its own way, so it is the same on every machine.
Image makeScene(int width, int height, const Progress& progress = {});

} // namespace pixelscope
