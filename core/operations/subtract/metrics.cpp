#include "core/operations/subtract/metrics.h"

#include "core/operations/operation.h"
#include "core/operations/subtract/loops.h"
#include "core/operations/subtract/passes.h"
#include "core/operations/subtract/ssim.h"
#include "core/support/message.h"

#include <cmath>

namespace pixelscope {
namespace {

Metrics integerMetrics(const DifferenceTally& tally, const Region& region) {
    const auto zero = tally.counts.begin() + std::ssize(tally.counts) / 2;
    const int reach = std::max(0, tally.worstMagnitude);
    DifferenceSums<Int128> sums;
    for (int d = -reach; d <= reach; ++d) {
        if (zero[d] > 0) {
            sums.add(d, zero[d]);
        }
    }
    Metrics metrics = sums.metrics();
    metrics.differingPixels = tally.differingPixels;
    metrics.worst = tally.worstMagnitude < 0 ? Point{region.x, region.y} : tally.worst;
    metrics.distribution = {Counts(zero - reach, zero + reach + 1), -static_cast<double>(reach), 1};
    return metrics;
}

struct FloatRowFindings {
    DifferenceSums<double> sums;
    std::uint64_t differingPixels = 0;
    std::uint64_t nonFinite = 0;
    float worstMagnitude = -1;
    int worstX = 0; ///< in the region
};

FloatRowFindings examineFloatRow(std::span<const float> d, std::span<const std::uint8_t> missing,
                                 std::size_t channels) {
    FloatRowFindings row;
    for (std::size_t pixel = 0; pixel < d.size(); pixel += channels) {
        bool differs = false;
        for (std::size_t index = pixel; index < pixel + channels; ++index) {
            if (missing[index] != 0) {
                continue;
            }
            differs |= d[index] != 0;
            if (!std::isfinite(d[index])) {
                ++row.nonFinite;
                continue;
            }
            row.sums.add(d[index], 1);
            if (std::abs(d[index]) > row.worstMagnitude) {
                row.worstMagnitude = std::abs(d[index]);
                row.worstX = static_cast<int>(pixel / channels);
            }
        }
        row.differingPixels += differs ? 1 : 0;
    }
    return row;
}

/// Float sums depend on their order, so the processor adds them up row by row, the same way for every device.
Metrics floatMetrics(Device& device, const Difference& difference, const Region& region, const Progress& progress) {
    const auto forEachRow = [&](const Progress& part, const auto& body) {
        const auto loopOf = [&](auto visitRows) {
            return [&, visitRows](const Region& band, std::size_t worker) {
                visitRows(difference, band, [&](int y, std::span<const float> d) {
                    body(y, d, reference::missingIn(difference, band, y), worker);
                });
            };
        };
        device.run({.inputs = {difference.fine, difference.coarse},
                    .area = region,
                    .reference = loopOf(reference::visitRows),
                    .native = loopOf(native::visitRows)},
                   part);
    };
    std::vector<FloatRowFindings> rows(static_cast<std::size_t>(region.height));
    forEachRow(progress.part(0, 0.6), [&](int y, auto d, const auto& missing, std::size_t) {
        rows.data()[y - region.y] = examineFloatRow(d, missing, static_cast<std::size_t>(difference.fine.channels()));
    });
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
    metrics.worst = {region.x + worst->worstX, region.y + static_cast<int>(worst - rows.begin())};

    // An odd number of bins puts zero in the middle of one.
    constexpr int bins = 511;
    const double reach = worst->worstMagnitude > 0 ? worst->worstMagnitude : 1;
    PerWorker<Counts> counts;
    forEachRow(progress.part(0.6, 1), [&](int, auto d, const auto& missing, std::size_t worker) {
        Counts& own = counts[worker];
        own.resize(bins);
        for (std::size_t index = 0; index < d.size(); ++index) {
            if (missing[index] == 0 && std::isfinite(d[index])) {
                ++own.data()[binOf(d[index], -reach, reach, bins)];
            }
        }
    });
    metrics.distribution = {std::move(counts).merged(), -reach, 2 * reach / bins};
    return metrics;
}

void countMissing(const Difference& difference, Metrics& metrics) {
    std::uint64_t inOne = 0;
    for (int y = metrics.region.y; y < metrics.region.bottom(); ++y) {
        for (const std::uint8_t missing : reference::missingIn(difference, metrics.region, y)) {
            metrics.nodata += missing != 0 ? 1 : 0;
            inOne += missing == reference::missingInFine || missing == reference::missingInCoarse ? 1 : 0;
        }
    }
    // Across scales, the edges of a gap never match.
    const bool nothingLeft = std::cmp_equal(metrics.nodata, metrics.region.pixels() * difference.fine.channels());
    metrics.gapsDiffer = inOne > 0 && !difference.coarseIsDerived && (difference.scale == 1 || nothingLeft);
}

/// Adds what does not follow from the differences alone.
Metrics completedMetrics(Metrics metrics, Device& device, const Difference& difference, const MetricsOptions& options,
                         const Progress& progress) {
    metrics.region = options.region.value_or(difference.fine.bounds());
    metrics.setRange(options.range.value_or(difference.maxValue()));
    if (difference.hasMissing()) {
        countMissing(difference, metrics);
    }
    if (options.ssim) {
        addSsim(device, difference, metrics, progress);
    }
    return metrics;
}

} // namespace

Metrics computeMetrics(Device& device, const Difference& difference, const MetricsOptions& options,
                       const Progress& progress) {
    const Region region = checkedRegion(options.region, difference.fine.layout());
    const double tallyShare = options.ssim ? 0.05 : 1;
    const Progress tallying = progress.part(0, tallyShare);
    Metrics metrics = difference.fine.type() == SampleType::F32
                          ? floatMetrics(device, difference, region, tallying)
                          : integerMetrics(tallyDifference(device, difference, region, tallying), region);
    return completedMetrics(metrics, device, difference, options, progress.part(tallyShare, 1));
}

MeasuredImage subtractAndMeasure(Device& device, const Difference& difference, Mode mode, const MetricsOptions& options,
                                 const Progress& progress) {
    if (difference.fine.type() == SampleType::F32 || difference.hasMissing() || options.region) {
        const Metrics metrics = computeMetrics(device, difference, options, progress.part(0, 0.6));
        return {subtractImages(device, difference, mode, progress.part(0.6, 1)), metrics};
    }
    const double share = options.ssim ? 0.2 : 1;
    const TalliedImage made = subtractAndTally(device, difference, mode, progress.part(0, share));
    const Metrics metrics = integerMetrics(made.tally, difference.fine.bounds());
    return {made.image, completedMetrics(metrics, device, difference, options, progress.part(share, 1))};
}

Metrics joinedRows(const Metrics& above, Metrics below, int top) {
    below.worst.y += top;
    const auto reachOf = [](const Metrics& part) { return static_cast<int>(part.distribution.counts.size() / 2); };
    const bool worseBelow = reachOf(below) > reachOf(above);
    const Metrics& worse = worseBelow ? below : above;
    const Metrics& better = worseBelow ? above : below;
    DifferenceTally tally{worse.distribution.counts, above.differingPixels + below.differingPixels, reachOf(worse),
                          worse.worst};
    const Counts& inner = better.distribution.counts;
    const auto start = tally.counts.begin() + (reachOf(worse) - reachOf(better));
    std::transform(inner.begin(), inner.end(), start, start, std::plus());

    Region region = above.region;
    region.height += below.region.height;
    Metrics metrics = integerMetrics(tally, region);
    metrics.region = region;
    metrics.setRange(above.range);
    return metrics;
}

void addSsim(Device& device, const Difference& difference, Metrics& metrics, const Progress& progress) {
    const Score score = structuralSimilarity(device, difference, metrics.range,
                                             {metrics.nodata > 0 ? Region() : metrics.region}, progress);
    metrics.ssim = score.mean;
    metrics.ssimDevice = score.device;
}

bool someSamplePasses(const Image& image, const std::optional<Image>& missing, float limit) {
    std::atomic<bool> found = false;
    withSampleType(image.type(), [&]<class T>(T) {
        const auto isAbove = [limit](T sample) {
            const float magnitude = std::abs(static_cast<float>(sample));
            return magnitude > limit && magnitude <= std::numeric_limits<float>::max();
        };
        parallelFor(image.height(), [&](int y, int) {
            const std::span row(image.row<T>(y), found ? 0 : image.layout().rowSamples());
            // Counted first, which vectorises.
            for (auto sample = std::ranges::count_if(row, isAbove) > 0 ? row.begin() : row.end();
                 sample != row.end() && !found; ++sample) {
                if (isAbove(*sample) && (!missing || missing->row<std::uint8_t>(y)[sample - row.begin()] == 0)) {
                    found = true;
                }
            }
        });
    });
    return found;
}

Message rangeNotice(const Difference& difference) {
    const auto eitherPasses = [&](float limit) {
        return someSamplePasses(difference.fine, difference.fineMissing, limit) ||
               (!difference.coarseIsDerived && someSamplePasses(difference.coarse, difference.coarseMissing, limit));
    };
    if (difference.fine.type() == SampleType::F32 && eitherPasses(1)) {
        return Tr::bilingual("PSNR and SSIM take 1 as the peak, but values pass 1. Give the true peak with --range.");
    }
    if (difference.maxValue() == fullScale(SampleType::U16) && !eitherPasses(4095)) {
        return Tr::bilingual(
            "PSNR and SSIM take 65535 as the peak, but values stay below 4096. Give the true peak with --range.");
    }
    return {};
}

} // namespace pixelscope
