#pragma once

#include "core/operations/subtract/scores.h"

namespace pixelscope {

/// A 4K monitor 0.7 m wide, seen from 0.7 m.
constexpr double defaultPixelsPerDegree = 67.0206;

/// LDR FLIP of two images of one size and type, taken as sRGB from 0 to `white`. The region's edges are repeated.
Score flipError(Device& device, const Image& reference, const Image& candidate, double white, double pixelsPerDegree,
                const ScoreRequest& request, const Progress& progress = {});

/// What FLIP's loops work from.
struct FlipInputs {
    std::array<Image, 2> images;
    Region region;
    float gain;                 ///< 1 / white
    int reach;                  ///< of the filters
    std::vector<float> weights; ///< as kernels/diff/flip.h wants them
};

namespace native {
void visitFlip(const FlipInputs& inputs, const Region& band, const ScoreVisitor& visit);
} // namespace native

} // namespace pixelscope
