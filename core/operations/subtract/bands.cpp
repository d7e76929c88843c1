#include "core/operations/subtract/loops.h"
#include "core/operations/subtract/operation.h"

namespace pixelscope {
namespace {

/// The metrics over all bands, with each band's own beside them.
class BandFigures : public SubtractionFigures {
public:
    BandFigures(const Metrics& all, Mode mode, QJsonArray bands)
        : SubtractionFigures(all, mode), bands_(std::move(bands)) {}

    QJsonObject json() const override { return joined(SubtractionFigures::json(), {{"channels", bands_}}); }

private:
    QJsonArray bands_;
};

/// Which pixels differ in a band, its metrics do not tell.
std::uint64_t pixelsDifferingInAny(const std::vector<Result>& bands, const Region& region, const Progress& progress) {
    constexpr int stripRows = 32;
    for (const Result& band : bands) {
        const auto& difference = std::any_cast<const Difference&>(band.details);
        difference.fine.fetch(progress);
        difference.coarse.fetch(progress);
    }
    std::atomic<std::uint64_t> count = 0;
    parallelFor(ceilDiv(region.height, stripRows), [&](int index, int) {
        progress.reach(1);
        const Region strip = region.band(index, stripRows);
        std::vector<std::uint8_t> differs(static_cast<std::size_t>(strip.pixels()));
        for (const Result& band : bands) {
            const auto& difference = std::any_cast<const Difference&>(band.details);
            native::visitRows(difference, strip, [&](int y, std::span<const float> d) {
                const std::vector<std::uint8_t> missing = reference::missingIn(difference, strip, y);
                const std::span row = std::span(differs).subspan(static_cast<std::size_t>(y - strip.y) * d.size());
                for (std::size_t x = 0; x < d.size(); ++x) {
                    row[x] = d[x] != 0 && missing[x] == 0 ? 1 : row[x];
                }
            });
        }
        count += static_cast<std::uint64_t>(std::ranges::count(differs, 1));
    });
    return count;
}

double samplesIn(const Metrics& band) {
    return static_cast<double>(static_cast<std::uint64_t>(band.region.pixels()) - band.nonFinite - band.nodata);
}

/// All but the differing pixels and the distribution.
Metrics joinedMetrics(const std::vector<Metrics>& bands) {
    const auto meanOf = [&](double Metrics::* member) {
        double sum = 0;
        double samples = 0;
        for (const Metrics& band : bands) {
            sum += samplesIn(band) > 0 ? band.*member * samplesIn(band) : 0;
            samples += samplesIn(band);
        }
        return sum / samples;
    };
    Metrics all = std::ranges::min(bands, {}, [](const Metrics& band) {
        return std::tuple(samplesIn(band) > 0 ? std::min(band.min, -band.max) : 1, band.worst.y, band.worst.x);
    });
    for (const auto member : {&Metrics::mean, &Metrics::mae, &Metrics::mse, &Metrics::negativeShare}) {
        all.*member = meanOf(member);
    }
    all.psnr = 10 * std::log10(all.range * all.range / all.mse);
    all.distribution = {};
    all.nonFinite = all.nodata = 0;
    double ssimSum = 0;
    for (const Metrics& band : bands) {
        all.min = std::fmin(all.min, band.min);
        all.max = std::fmax(all.max, band.max);
        all.nonFinite += band.nonFinite;
        all.nodata += band.nodata;
        all.gapsDiffer |= band.gapsDiffer;
        ssimSum += band.ssim.value_or(0);
    }
    if (all.ssim) {
        all.ssim = ssimSum / static_cast<double>(bands.size());
    }
    return all;
}

} // namespace

std::shared_ptr<const Figures> joinSubtractedBands(Device& /*device*/, const std::vector<Request>& requests,
                                                   const std::vector<Result>& bands, const Progress& progress) {
    std::vector<Metrics> each;
    QJsonArray json;
    for (const Result& band : bands) {
        each.push_back(dynamic_cast<const SubtractionFigures&>(*band.figures).metrics());
        json << QJsonObject{{"name", bandName(static_cast<int>(json.size()))},
                            {"metrics", band.figures->json().value("metrics")}};
    }
    Metrics all = joinedMetrics(each);
    all.differingPixels = pixelsDifferingInAny(bands, all.region, progress);
    return std::make_shared<BandFigures>(all, *requests.front().arguments.get<Mode>("mode"), json);
}

} // namespace pixelscope
