#include "core/operations/diff/diff.h"

#include "core/operations/diff/flip.h"
#include "core/operations/diff/pair.h"
#include "core/operations/subtract/ssim.h"

#include <cstring>

namespace pixelscope {
namespace {

Message plainNumber(double value) {
    return {numberText(value), QString::number(value)};
}

/// Whether the two differ at a pixel of the region that is not marked in `seen`.
bool differUnseen(const ScoredPair& pair, const Image& seen, const Region& region) {
    const std::size_t bytes = pair.reference.layout().pixelBytes();
    for (int y = region.y; y < region.bottom(); ++y) {
        const auto* marks = seen.row<std::uint8_t>(y);
        for (auto x = static_cast<std::size_t>(region.x); std::cmp_less(x, region.right()); ++x) {
            if (marks[x] == 0 && std::memcmp(pair.reference.row<std::byte>(y) + x * bytes,
                                             pair.candidate.row<std::byte>(y) + x * bytes, bytes) != 0) {
                return true;
            }
        }
    }
    return false;
}

/// The mean over bands, which a pass takes one at a time.
Score ssimOfBands(Device& device, const ScoredPair& pair, double peak, const ScoreRequest& request,
                  const Progress& progress) {
    const int bands = pair.reference.channels();
    if (bands == 1 || bands == 3) {
        return structuralSimilarity(device, {pair.reference, pair.candidate}, peak, request, progress);
    }
    Score total;
    std::optional<Canvas> map;
    for (int band = 0; band < bands; ++band) {
        const Score own =
            structuralSimilarity(device, {channelOf(pair.reference, band), channelOf(pair.candidate, band)}, peak,
                                 request, progress.part(1.0 * band / bands, (band + 1.0) / bands));
        total = {total.mean + own.mean, {}, own.device};
        if (own.map) {
            float* sums = (map ? *map : map.emplace(own.map->layout())).row<float>(0);
            const auto* scores = own.map->row<float>(0);
            for (std::int64_t index = 0; index < own.map->bounds().pixels(); ++index) {
                sums[index] = (band == 0 ? 0 : sums[index]) + scores[index] / static_cast<float>(bands);
            }
        }
    }
    return {total.mean / bands, map ? std::optional(map->image()) : std::nullopt, total.device};
}

/// Of bands: the first three, or the first.
Image coloursAmong(const Image& image) {
    return image.channels() > 3    ? joinedChannels({channelOf(image, 0), channelOf(image, 1), channelOf(image, 2)})
           : image.channels() == 2 ? channelOf(image, 0)
                                   : image;
}

/// Fills in one Diff, and keeps what each score has not looked at.
class PairJudge {
public:
    PairJudge(Device& device, const DiffOptions& options, const DiffMaps& maps)
        : device_(device), options_(options), arguments_(options.arguments), maps_(maps) {}

    Diff judge(const Picture& reference, const Picture& candidate, const Progress& progress) {
        const bool ssim = options_.wantsSsim() || maps_.ssim;
        const bool flip = options_.wantsFlip() || maps_.flip;
        const double whole = 1.0 + (ssim ? 2 : 0) + (flip ? 4 : 0);
        const auto [images, colours] =
            alignPictures(reference, candidate, options_, diff_.notices, progress.part(0, 0));
        diff_.images = images;
        noteEncodings(reference, candidate, colours);
        const PixelPair pair = inChosenChannel(colours, reference, candidate);
        survey(pair, progress.part(0, 1 / whole));

        std::optional<ScoredPair> scored;
        if (ssim) {
            addSsimOf(scored.emplace(scoredPair(pair)), pair, progress.part(1 / whole, 3 / whole));
        }
        if (flip) {
            const bool same = scored && pair.colours.fine.isCopyOf(colours.colours.fine);
            addFlipOf(same ? *scored : scoredPair(colours), colours, progress.part(1 - 4 / whole, 1));
        }
        for (const std::optional<Image>& map : {diff_.images->ssim, diff_.images->flip}) {
            if (map) {
                map->fetch(progress.part(1, 1));
            }
        }
        applyThresholds();
        diff_.notices.removeAll(Message());
        return std::move(diff_);
    }

private:
    void noteEncodings(const Picture& reference, const Picture& candidate, const PixelPair& pair) {
        if (reference.colourProfile != candidate.colourProfile) {
            diff_.notices << Tr::bilingual(
                "The images have different colour profiles. Their stored values are used as they are.");
        }
        if (reference.alpha && candidate.alpha && reference.premultiplied != candidate.premultiplied) {
            diff_.notices << Tr::bilingual(
                "Only one image has colours multiplied by alpha. Their stored values are used as they are.");
        }
        const auto isUnitFloats = [](const Image& image, const Image& other) {
            return image.type() == SampleType::F32 && other.type() != SampleType::F32 &&
                   !someSamplePasses(image, {}, 2) && someSamplePasses(other, {}, 2);
        };
        if (!arguments_.flag("normalise") &&
            (isUnitFloats(reference.image, candidate.image) || isUnitFloats(candidate.image, reference.image))) {
            diff_.notices << Tr::bilingual(
                "The floats seem to run from 0 to 1, and the integers do not. --normalise puts both on that scale.");
        } else if (!arguments_.value("range")) {
            diff_.notices << rangeNotice(pair.colours);
        }
    }

    PixelPair inChosenChannel(const PixelPair& pair, const Picture& reference, const Picture& candidate) {
        const DiffChannel channel = arguments_.get<DiffChannel>("channel").value_or(DiffChannel::Rgb);
        if (channel == DiffChannel::Rgb || pair.colours.fine.channels() == 1) {
            return pair;
        }
        if (reference.ofBands && pair.colours.fine.channels() != 3) {
            diff_.notices << Tr::bilingual("Bands have no luma, so all of them are compared.");
            return pair;
        }
        const bool againstGrey = reference.image.channels() != candidate.image.channels();
        if (againstGrey) {
            diff_.notices << Tr::bilingual("Luma is taken over the full range, so that the grey image stays as it is.");
        }
        return lumaPair(pair, channel == DiffChannel::Y8, againstGrey);
    }

    void survey(const PixelPair& pair, const Progress& progress) {
        const PixelSurvey found =
            surveyPixels(pair, arguments_.get<double>("tolerance").value_or(0), maps_.difference, progress);
        if (found.scores.pixels == 0) {
            throw InputError(Tr::bilingual("Every pixel is left out, so there is nothing to compare."));
        }
        diff_.scores = found.scores;
        diff_.images->difference = found.map;
        const auto all = static_cast<std::uint64_t>(pair.colours.fine.bounds().pixels());
        if (found.scores.pixels < all) {
            diff_.notices << Tr::bilingual("Pixels left out: %1 of %2").arg(all - found.scores.pixels, all);
        }
        if (found.scores.alphaPixels > 0) {
            diff_.notices << Tr::bilingual("Alpha differs, which PSNR, SSIM and FLIP do not show.");
        }
    }

    void addSsimOf(const ScoredPair& scored, const PixelPair& pair, const Progress& progress) {
        ScoreRequest request{pair.region, {}, maps_.ssim};
        if (scored.gaps) {
            request.leftOut = pixelsNear(*scored.gaps, 1, ssimReach, pair.region);
            diff_.notices << Tr::bilingual(
                "SSIM leaves out each window that holds a pixel that is left out, missing or not finite.");
            if (differUnseen(scored, pixelsNear(*request.leftOut, 0, ssimReach, pair.region), pair.region)) {
                ssimBlindness_ = Tr::bilingual("Some pixels that differ lie in no window of SSIM.");
            }
        }
        const Score score = ssimOfBands(device_, scored, pair.white, request, progress);
        if (std::isnan(score.mean)) {
            ssimBlindness_ = Tr::bilingual("There is no SSIM, because no window of 11×11 pixels fits.");
        }
        diff_.notices << ssimBlindness_;
        diff_.scores->metrics.ssim = score.mean;
        diff_.scores->metrics.ssimDevice = score.device;
        diff_.images->ssim = score.map;
    }

    void addFlipOf(const ScoredPair& scored, const PixelPair& pair, const Progress& progress) {
        const Image reference = coloursAmong(scored.reference);
        const Score score = flipError(device_, reference, coloursAmong(scored.candidate), pair.white,
                                      arguments_.get<double>("ppd").value_or(defaultPixelsPerDegree),
                                      {pair.region, scored.gaps, maps_.flip}, progress);
        const auto passesWhite = [&](const Image& image, const std::optional<Image>& missing) {
            return (image.type() == SampleType::F32 || pair.white < image.layout().maxValue) &&
                   someSamplePasses(image, missing, static_cast<float>(pair.white));
        };
        const Message clipped =
            Tr::bilingual("FLIP sees no difference between values above the peak, %1.").arg(plainNumber(pair.white));
        if (reference.channels() != scored.reference.channels()) {
            flipBlindness_ = Tr::bilingual("FLIP looks at only %1 of %2 bands.")
                                 .arg(reference.channels(), scored.reference.channels());
        } else if (passesWhite(pair.colours.fine, pair.colours.fineMissing)) {
            flipBlindness_ = clipped;
        } else if (passesWhite(pair.colours.coarse, pair.colours.coarseMissing)) {
            // As a screen would show it: a model's overshoot is no reason to distrust the score.
            diff_.notices << clipped;
        }
        diff_.notices << flipBlindness_;
        if (diff_.scores->metrics.mae == 0) {
            flipBlindness_ = {};
        }
        diff_.scores->flip = score.mean;
        diff_.images->flip = score.map;
    }

    /// `blindness` says what the score has not looked at, or is empty.
    void applyLimit(const QString& option, const QString& name, std::optional<double> score, const Message& blindness) {
        const std::optional<double> limit = arguments_.get<double>(option);
        if (!limit) {
            return;
        }
        const bool least = option.startsWith("min");
        if (least ? *score < *limit : *score > *limit) {
            diff_.failures << (least ? Tr::bilingual("%1 is %2, below %3.") : Tr::bilingual("%1 is %2, above %3."))
                                  .arg(name, plainNumber(*score), plainNumber(*limit));
        } else if (!blindness.isEmpty() || std::isnan(*score) || diff_.scores->gapPixels > 0) {
            const Message cause = diff_.scores->gapPixels > 0
                                      ? Tr::bilingual("A sample is nodata, NaN or infinite in only one of the images.")
                                  : blindness.isEmpty() ? Tr::bilingual("No sample has a value.")
                                                        : blindness;
            diff_.failures << Tr::bilingual("--%1 cannot be checked. %2").arg(option, cause);
        }
    }

    void applyThresholds() {
        const DiffScores& scores = *diff_.scores;
        const std::uint64_t differing = scores.metrics.differingPixels;
        const std::optional<Value> allow = arguments_.value("allow");
        if (allow || !options_.limitsScores()) {
            // The factor lets 0.7 % of 1,000 pixels be 7, which in binary it falls just short of.
            const double allowed =
                !allow ? 0
                : std::holds_alternative<int>(*allow)
                    ? std::get<int>(*allow)
                    : std::get<double>(*allow) * static_cast<double>(scores.pixels) / 100 * (1 + 1e-14);
            if (static_cast<double>(differing) > allowed) {
                diff_.failures << Tr::bilingual("Pixels that differ: %1 of %2").arg(differing, scores.pixels);
            }
        }
        applyLimit("min-psnr", "PSNR", scores.metrics.psnr, {});
        applyLimit("min-ssim", "SSIM", scores.metrics.ssim, ssimBlindness_);
        applyLimit("max-flip", "FLIP", scores.flip, flipBlindness_);
    }

    Device& device_;
    const DiffOptions& options_;
    const Arguments& arguments_;
    DiffMaps maps_;
    Diff diff_;
    Message ssimBlindness_;
    Message flipBlindness_;
};

} // namespace

Diff diffPictures(Device& device, const Picture& reference, const Picture& candidate, const DiffOptions& options,
                  const DiffMaps& maps, const Progress& progress) {
    if (const Message mismatch = shapeMismatch(reference, candidate, options.arguments); !mismatch.isEmpty()) {
        return {{mismatch}, {}, {}, DiffImages{reference, candidate}};
    }
    return PairJudge(device, options, maps).judge(reference, candidate, progress);
}

} // namespace pixelscope
