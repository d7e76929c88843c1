#pragma once

#include "core/operations/subtract/difference.h"
#include "core/operations/subtract/scores.h"

namespace pixelscope {

/// From a window's centre to its edge.
constexpr int ssimReach = 5;

/// SSIM of the fine image against the enlarged coarse one: 11×11 Gaussian windows of σ 1.5 that lie wholly inside the
/// region, and population covariance. A window's score belongs to the pixel at its centre.
Score structuralSimilarity(Device& device, const Difference& difference, double peak, const ScoreRequest& request,
                           const Progress& progress = {});

/// Half of the Gaussian, from its centre outwards. Written out, because exp differs between libraries.
constexpr std::array<double, ssimReach + 1> ssimWeights{0.26601172486179436, 0.2130055377112537,   0.10936068950970002,
                                                        0.03600077212843083, 0.007598758135239185, 0.00102838008447911};

/// From a window's means of a, b, a² + b² and a·b: the variances appear only as their sum.
inline double ssimOfMeans(double a, double b, double squares, double products, double peak) {
    const double c1 = (0.01 * peak) * (0.01 * peak);
    const double c2 = (0.03 * peak) * (0.03 * peak);
    const double squaredMeans = a * a + b * b;
    return (2 * (a * b) + c1) * (2 * (products - a * b) + c2) / ((squaredMeans + c1) * (squares - squaredMeans + c2));
}

/// Two images of one layout, as far as the windows around `centres` cover them.
struct SsimBand {
    Layout layout;
    const std::byte* a; ///< the start of the first row that they cover
    const std::byte* b;
    Region centres;
    double peak;
};

namespace native {
void visitSsim(const SsimBand& band, const ScoreVisitor& visit);
} // namespace native

} // namespace pixelscope
