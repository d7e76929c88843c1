#pragma once

#include "core/image/picture.h"
#include "core/support/progress.h"

#include <cmath>
#include <vector>

namespace pixelscope {

/// A picture at full size and at every halving of it, for drawing only.
struct Pyramid {
    std::vector<Picture> levels;

    /// For a difference, the value that means "none". Its halvings keep the sample furthest from that, where a mean
    /// would hide a lone pixel and cancel noise out.
    std::optional<float> zero;
};

Pyramid buildPyramid(const Picture& picture, std::optional<float> zero, const Progress& progress = {});

/// Of two samples, the one further from `zero`. NaN is furthest.
template <class T>
T furthest(T a, T b, float zero) {
    const auto from = [zero](T value) { return std::abs(static_cast<float>(value) - zero); };
    return from(b) > from(a) || std::isnan(from(b)) ? b : a;
}

} // namespace pixelscope
