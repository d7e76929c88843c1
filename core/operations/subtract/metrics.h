#pragma once

#include "core/devices/device.h"
#include "core/operations/subtract/difference.h"

#include <cmath>

namespace pixelscope {

/// Of d itself, whatever the mode, over all channels. A float d that is NaN or infinite enters only `nonFinite` and
/// `differingPixels`, and a missing one only `nodata`.
struct Metrics {
    Region region;
    double min = 0;
    double max = 0;
    double mean = 0;
    double mae = 0;
    double mse = 0;
    double range = 0; ///< the peak for PSNR and SSIM
    double psnr = 0;  ///< infinite when mse is 0
    std::uint64_t differingPixels = 0;
    Point worst;              ///< the first pixel in reading order with the greatest |d|
    double negativeShare = 0; ///< of the samples: those that `clamp` clips
    std::uint64_t nonFinite = 0;
    std::uint64_t nodata = 0;
    bool gapsDiffer = false;    ///< a sample is missing in one input only; across scales, only if none is left
    std::optional<double> ssim; ///< if asked for; NaN where no 11×11 window fits, or a sample is missing
    QString ssimDevice;         ///< the id of the one that computed it
    Bins distribution;          ///< of d, symmetric about zero

    /// With the PSNR that follows from it.
    void setRange(double peak) {
        range = peak;
        psnr = 10 * std::log10(range * range / mse);
    }

    /// Whether some |d| is over the limit, or is no number.
    bool exceeds(double limit) const { return nonFinite > 0 || std::max(-min, max) > limit; }
};

/// `Sum` is exact for integer differences.
template <class Sum>
struct DifferenceSums {
    double min = std::numeric_limits<double>::infinity();
    double max = -std::numeric_limits<double>::infinity();
    Sum count = 0;
    Sum negatives = 0;
    Sum sum = 0;
    Sum magnitudes = 0;
    Sum squares = 0;

    void add(Sum d, Sum times) {
        const auto value = static_cast<double>(d);
        add({value, value, times, d < 0 ? times : 0, d * times, (d < 0 ? -d : d) * times, d * d * times});
    }

    void add(const DifferenceSums& part) {
        *this = {std::min(min, part.min),    std::max(max, part.max), count + part.count,
                 negatives + part.negatives, sum + part.sum,          magnitudes + part.magnitudes,
                 squares + part.squares};
    }

    Metrics metrics() const {
        const auto perSample = [&](Sum total) { return static_cast<double>(total) / static_cast<double>(count); };
        Metrics result;
        result.min = count > 0 ? min : NAN;
        result.max = count > 0 ? max : NAN;
        result.mean = perSample(sum);
        result.mae = perSample(magnitudes);
        result.mse = perSample(squares);
        result.negativeShare = perSample(negatives);
        return result;
    }
};

struct MetricsOptions {
    std::optional<Region> region = {};
    bool ssim = false;
    std::optional<double> range = {}; ///< by default the images' white
};

/// Throws InputError for a region that is not inside the fine image.
Metrics computeMetrics(Device& device, const Difference& difference, const MetricsOptions& options = {},
                       const Progress& progress = {});

struct MeasuredImage {
    Image image;
    Metrics metrics;
};

/// The image and its metrics: in one pass, for the whole of an integer difference without missing samples.
MeasuredImage subtractAndMeasure(Device& device, const Difference& difference, Mode mode,
                                 const MetricsOptions& options = {}, const Progress& progress = {});

/// Of two regions of integers, one right above the other, with no sample missing and without SSIM. The image of the
/// lower one starts at row `top`.
Metrics joinedRows(const Metrics& above, Metrics below, int top);

/// Over the region of `metrics`, and at their range.
void addSsim(Device& device, const Difference& difference, Metrics& metrics, const Progress& progress = {});

/// Whether the magnitude of some finite sample that is not missing exceeds the limit.
bool someSamplePasses(const Image& image, const std::optional<Image>& missing, float limit);

/// Empty unless the data show that the images' white is not their peak.
Message rangeNotice(const Difference& difference);

} // namespace pixelscope
