#include "core/operations/diff/survey.h"

#include "core/operations/diff/areas.h"

#include <cstring>

namespace pixelscope {
namespace {

/// Of one row of cells. Their number does not depend on the threads, and so neither does a sum of floats.
struct StripFindings {
    DifferenceSums<double> sums;
    std::uint64_t pixels = 0;
    std::uint64_t differing = 0;
    std::uint64_t alphaPixels = 0;
    std::uint64_t gapPixels = 0;
    std::uint64_t nonFinite = 0;
    std::uint64_t nodata = 0;
    double worstMagnitude = -1;
    Point worst;

    void add(const StripFindings& later) {
        sums.add(later.sums);
        pixels += later.pixels;
        differing += later.differing;
        alphaPixels += later.alphaPixels;
        gapPixels += later.gapPixels;
        nonFinite += later.nonFinite;
        nodata += later.nodata;
        considerWorst(later.worstMagnitude, later.worst);
    }

    void considerWorst(double magnitude, Point at) {
        if (magnitude > worstMagnitude) {
            worstMagnitude = magnitude;
            worst = at;
        }
    }
};

/// Small enough to tell two changed words apart, unless that would take many megabytes.
int cellShiftFor(const Region& region) {
    int shift = 3;
    while (region.pixels() >> 2 * shift > 1 << 18) {
        ++shift;
    }
    return shift;
}

bool areEqualRuns(const Image& a, const Image& b, const Region& run) {
    const std::size_t pixelBytes = a.layout().pixelBytes();
    const std::size_t start = static_cast<std::size_t>(run.x) * pixelBytes;
    return std::memcmp(a.row<std::byte>(run.y) + start, b.row<std::byte>(run.y) + start,
                       static_cast<std::size_t>(run.width) * pixelBytes) == 0;
}

class StripSurveyor {
public:
    static constexpr int runLength = 128;

    StripSurveyor(const PixelPair& pair, double tolerance, Canvas* map, std::vector<DiffCell>& cells)
        : pair_(pair), tolerance_(tolerance), map_(map), cells_(cells), cellShift_(cellShiftFor(pair.region)) {}

    StripFindings survey(const Region& strip) {
        const Difference& colours = pair_.colours;
        for (int y = strip.y; y < strip.bottom(); ++y) {
            for (int x = strip.x; x < strip.right(); x += runLength) {
                const Region run{x, y, std::min(runLength, strip.right() - x), 1};
                if (!colours.hasMissing() && areEqualRuns(colours.fine, colours.coarse, run) &&
                    (!pair_.alphas || areEqualRuns(pair_.alphas->front(), pair_.alphas->back(), run))) {
                    addEqual(run);
                } else {
                    withSampleType(colours.fine.type(), [&]<class T>(T) { add<T>(run); });
                }
            }
        }
        return found_;
    }

private:
    using AlphaRun = std::array<double, runLength>;

    const std::uint8_t* marksIn(const std::optional<Image>& marks, const Region& run) const {
        return marks ? marks->row<std::uint8_t>(run.y) + std::ptrdiff_t{run.x} * marks->channels() : nullptr;
    }

    void addEqual(const Region& run) {
        const std::uint8_t* leftOut = marksIn(pair_.leftOut, run);
        const std::ptrdiff_t kept = leftOut == nullptr ? run.width : std::count(leftOut, leftOut + run.width, 0);
        if (kept == 0) {
            return;
        }
        found_.pixels += static_cast<std::uint64_t>(kept);
        found_.sums.add(0, static_cast<double>(kept * pair_.colours.fine.channels()));
        const std::ptrdiff_t first = leftOut == nullptr ? 0 : std::find(leftOut, leftOut + run.width, 0) - leftOut;
        found_.considerWorst(0, {run.x + static_cast<int>(first), run.y});
        if (float* map = map_ != nullptr ? map_->row<float>(run.y) + run.x : nullptr) {
            for (int x = 0; x < run.width; ++x) {
                map[x] = leftOut != nullptr && leftOut[x] != 0 ? NAN : 0;
            }
        }
    }

    void readAlpha(const Image& alpha, const Region& run, AlphaRun& values) const {
        withSampleType(alpha.type(),
                       [&]<class T>(T) { std::copy_n(alpha.row<T>(run.y) + run.x, run.width, values.begin()); });
    }

    template <class T>
    void add(const Region& run) {
        using Sum = std::conditional_t<std::is_integral_v<T>, std::int64_t, double>;
        const std::ptrdiff_t channels = pair_.colours.fine.channels();
        const T* a = pair_.colours.fine.row<T>(run.y) + run.x * channels;
        const T* b = pair_.colours.coarse.row<T>(run.y) + run.x * channels;
        const std::uint8_t* missingA = marksIn(pair_.colours.fineMissing, run);
        const std::uint8_t* missingB = marksIn(pair_.colours.coarseMissing, run);
        const std::uint8_t* leftOut = marksIn(pair_.leftOut, run);
        if (pair_.alphas) {
            readAlpha(pair_.alphas->front(), run, alphaA_);
            readAlpha(pair_.alphas->back(), run, alphaB_);
        }
        DifferenceSums<Sum> sums;
        for (int x = 0; x < run.width; ++x) {
            if (leftOut != nullptr && leftOut[x] != 0) {
                continue;
            }
            const double alphaA = alphaA_.data()[x];
            const double alphaB = alphaB_.data()[x];
            const bool hidden = pair_.alphas && alphaA == 0 && alphaB == 0;
            const Sum before = sums.squares;
            Sum magnitude = -1;
            bool gap = false;
            for (std::ptrdiff_t index = x * channels; index < (x + 1) * channels; ++index) {
                const bool lacksA = missingA != nullptr && missingA[index] != 0;
                const bool lacksB = missingB != nullptr && missingB[index] != 0;
                if (lacksA || lacksB) {
                    ++found_.nodata;
                    gap |= lacksA != lacksB && !hidden;
                    continue;
                }
                Sum d = hidden ? 0 : a[index] - b[index];
                if constexpr (!std::is_integral_v<T>) {
                    d = a[index] == b[index] || (std::isnan(a[index]) && std::isnan(b[index])) ? 0 : d;
                    if (!std::isfinite(d)) {
                        ++found_.nonFinite;
                        gap = true;
                        continue;
                    }
                }
                sums.add(d, 1);
                magnitude = std::max(magnitude, std::abs(d));
            }
            addPixel({run.x + x, run.y}, static_cast<double>(magnitude), static_cast<double>(sums.squares - before),
                     gap, alphaA == alphaB ? 0 : alphaDistance(alphaA, alphaB));
        }
        const auto real = [](Sum sum) { return static_cast<double>(sum); };
        found_.sums.add({sums.min, sums.max, real(sums.count), real(sums.negatives), real(sums.sum),
                         real(sums.magnitudes), real(sums.squares)});
    }

    double alphaDistance(double a, double b) const {
        if (!std::isfinite(a - b)) {
            return std::isnan(a) && std::isnan(b) ? 0 : std::numeric_limits<float>::max();
        }
        return std::abs(a - b) * pair_.white / pair_.alphas->front().layout().maxValue;
    }

    /// `magnitude` is -1 where no colour has a difference that is a number.
    void addPixel(Point at, double magnitude, double squares, bool gap, double alpha) {
        ++found_.pixels;
        found_.gapPixels += gap ? 1 : 0;
        found_.alphaPixels += alpha > tolerance_ ? 1 : 0;
        magnitude = alpha > 0 ? std::max(magnitude, alpha) : magnitude;
        found_.considerWorst(magnitude, at);
        if (map_ != nullptr && (gap || magnitude >= 0)) {
            map_->row<float>(at.y)[at.x] = static_cast<float>(gap ? pair_.white : magnitude);
        }
        if (gap || magnitude > tolerance_) {
            ++found_.differing;
            cells_.resize(static_cast<std::size_t>((pair_.region.width - 1) >> cellShift_) + 1);
            const double error = squares + alpha * alpha + (gap ? pair_.white * pair_.white : 0);
            cells_.data()[(at.x - pair_.region.x) >> cellShift_].add({error, 1, {at.x, at.y, 1, 1}});
        }
    }

    const PixelPair& pair_;
    double tolerance_;
    Canvas* map_;
    std::vector<DiffCell>& cells_;
    int cellShift_;
    StripFindings found_;
    AlphaRun alphaA_{};
    AlphaRun alphaB_{};
};

} // namespace

PixelSurvey surveyPixels(const PixelPair& pair, double tolerance, bool wantsMap, const Progress& progress) {
    const Image& reference = pair.colours.fine;
    std::optional<Canvas> map;
    if (wantsMap) {
        map.emplace(Layout{reference.width(), reference.height(), 1, SampleType::F32});
        parallelFor(reference.height(), [&](int y, int) { std::fill_n(map->row<float>(y), reference.width(), NAN); });
    }
    const int side = 1 << cellShiftFor(pair.region);
    const int count = ceilDiv(pair.region.height, side);
    std::vector<StripFindings> strips(static_cast<std::size_t>(count));
    DiffCells cells(strips.size());
    std::atomic<int> done = 0;
    parallelFor(count, [&](int strip, int) {
        strips.data()[strip] = StripSurveyor(pair, tolerance, map ? &*map : nullptr, cells.data()[strip])
                                   .survey(pair.region.band(strip, side));
        progress.reach(static_cast<double>(++done) / count);
    });

    StripFindings total;
    total.worst = {pair.region.x, pair.region.y};
    std::ranges::for_each(strips, [&](const StripFindings& strip) { total.add(strip); });
    Metrics metrics = total.sums.metrics();
    metrics.region = pair.region;
    metrics.setRange(pair.white);
    metrics.differingPixels = total.differing;
    metrics.worst = total.worst;
    metrics.nonFinite = total.nonFinite;
    metrics.nodata = total.nodata;
    return {{metrics, {}, total.pixels, total.alphaPixels, total.gapPixels, worstAreasIn(std::move(cells))},
            map ? std::optional(map->image()) : std::nullopt};
}

} // namespace pixelscope
