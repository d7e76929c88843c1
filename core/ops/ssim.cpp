#include "core/ops/ssim.h"

#include "core/cpu/rows.h"
#include "core/support/parallel.h"

#include <atomic>
#include <cmath>
#include <numeric>

namespace pixelscope {

double structuralSimilarity(const Difference& difference, const Region& region, const Progress& progress) {
    // The top-left corners of all windows.
    const Region corners{region.x, region.y, region.width - rows::ssimWindow + 1, region.height - rows::ssimWindow + 1};
    if (corners.empty()) {
        return NAN;
    }
    // The bands are the same on any number of threads, and so is the order in which their sums are added.
    constexpr int bandRows = 64;
    const int bands = ceilDiv(corners.height, bandRows);
    std::vector<double> sums(static_cast<std::size_t>(bands));
    std::atomic<int> done = 0;
    parallelFor(bands, [&](int band, int) {
        sums.data()[band] = rows::sumSsim(difference, corners.band(band, bandRows));
        progress.reach(static_cast<double>(++done) / bands);
    });
    return std::accumulate(sums.begin(), sums.end(), 0.0) /
           static_cast<double>(corners.pixels() * difference.fine.channels());
}

} // namespace pixelscope
