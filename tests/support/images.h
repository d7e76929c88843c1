#pragma once

#include "core/image/image.h"

#include <random>
#include <vector>

namespace pixelscope::test {

/// An image with these samples, in storage order.
Image imageOf(const Layout& layout, const std::vector<double>& samples);

Image flatImage(const Layout& layout, double value);

/// Uniform over 0..maxValue; floats over -2..2.
Image noiseImage(const Layout& layout, std::mt19937& random);

std::vector<double> samplesOf(const Image& image);

/// Uniform over `least`..`most`, both included.
int between(std::mt19937& random, int least, int most);

} // namespace pixelscope::test
