#include "core/ops/metrics.h"

#include "core/ops/ssim.h"
#include "core/ops/subtraction.h"
#include "core/support/parallel.h"

#include <cmath>

namespace pixelscope {
namespace {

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

Metrics integerMetrics(const DifferenceTally& tally) {
    const auto zero = tally.counts.begin() + std::ssize(tally.counts) / 2;
    const int reach = tally.worstMagnitude;
    DifferenceSums<Int128> sums;
    for (int d = -reach; d <= reach; ++d) {
        if (zero[d] > 0) {
            sums.add(d, zero[d]);
        }
    }
    Metrics metrics = sums.metrics();
    metrics.differingPixels = tally.differingPixels;
    metrics.worst = tally.worst;
    metrics.distribution = {Counts(zero - reach, zero + reach + 1), -static_cast<double>(reach), 1};
    return metrics;
}

struct FloatRowFindings {
    DifferenceSums<double> sums;
    std::uint64_t differingPixels = 0;
    std::uint64_t nonFinite = 0;
    float worstMagnitude = -1;
    int worstX = 0;
};

FloatRowFindings examineFloatRow(const Image& d, const Region& region, int y) {
    FloatRowFindings row;
    const auto channels = static_cast<std::size_t>(d.channels());
    for (int x = region.x; x < region.right(); ++x) {
        bool differs = false;
        for (const float value : std::span(d.row<float>(y) + static_cast<std::size_t>(x) * channels, channels)) {
            differs |= value != 0;
            if (!std::isfinite(value)) {
                ++row.nonFinite;
                continue;
            }
            row.sums.add(value, 1);
            if (std::abs(value) > row.worstMagnitude) {
                row.worstMagnitude = std::abs(value);
                row.worstX = x;
            }
        }
        row.differingPixels += differs ? 1 : 0;
    }
    return row;
}

/// Float sums depend on their order, so the host adds up the device's d row by row, the same way for every device.
Metrics floatMetrics(Backend& backend, const Difference& difference, const Region& region, const Run& run) {
    const Image d = subtractImages(backend, difference, Mode::Signed, run);
    std::vector<FloatRowFindings> rows(static_cast<std::size_t>(region.height));
    parallelFor(region.height,
                [&](int index, int) { rows.data()[index] = examineFloatRow(d, region, region.y + index); });

    FloatRowFindings total;
    for (const FloatRowFindings& row : rows) {
        total.sums.add(row.sums);
        total.differingPixels += row.differingPixels;
        total.nonFinite += row.nonFinite;
    }
    const auto worst = std::ranges::max_element(rows, {}, &FloatRowFindings::worstMagnitude);
    Metrics metrics = total.sums.metrics();
    metrics.differingPixels = total.differingPixels;
    metrics.nonFinite = total.nonFinite;
    metrics.worst = {std::max(worst->worstX, region.x), region.y + static_cast<int>(worst - rows.begin())};

    // An odd number of bins puts zero in the middle of one.
    constexpr int bins = 511;
    const float reach = worst->worstMagnitude > 0 ? worst->worstMagnitude : 1;
    const std::vector binnings(static_cast<std::size_t>(d.channels()), FloatBinning({-reach, reach}, bins));
    metrics.distribution = {{}, -reach, 2.0 * reach / bins};
    for (const FloatCounts& channel : backend.countFloats(d, region, binnings, run)) {
        merge(metrics.distribution.counts, channel.counts);
    }
    return metrics;
}

} // namespace

Metrics computeMetrics(Backend& backend, const Difference& difference, const MetricsOptions& options, const Run& run) {
    const Region region = checkedRegion(options.region, difference.fine.layout());
    const double tallyShare = options.ssim ? 0.05 : 1;
    const Run tallyRun{run.progress.part(0, tallyShare), run.transfers, run.times};
    Metrics metrics = difference.fine.type() == SampleType::F32
                          ? floatMetrics(backend, difference, region, tallyRun)
                          : integerMetrics(backend.tally(difference, region, tallyRun));
    metrics.region = region;
    const double peak = difference.maxValue();
    metrics.psnr = 10 * std::log10(peak * peak / metrics.mse);
    if (options.ssim) {
        metrics.ssim = structuralSimilarity(difference, region, run.progress.part(tallyShare, 1));
    }
    return metrics;
}

} // namespace pixelscope
