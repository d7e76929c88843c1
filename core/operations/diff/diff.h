#pragma once

#include "core/operations/operation.h"
#include "core/operations/subtract/metrics.h"

namespace pixelscope {

/// The settings of a comparison: the options of the command, and the rows of a form. Thresholds have the role Check.
std::vector<Parameter> diffParameters();
/// Of one of the rectangles that are left out.
Parameter ignoreParameter();

enum class DiffChannel { Rgb, Y, Y8 };

struct DiffOptions {
    Arguments arguments = {}; ///< of diffParameters; those left out have their defaults
    std::vector<Region> ignored = {};
    std::optional<Image> mask = {}; ///< of the reference's size; pixels that are 0 in every channel are left out

    bool wantsSsim() const { return arguments.flag("ssim") || arguments.value("min-ssim"); }
    bool wantsFlip() const { return arguments.flag("flip") || arguments.value("max-flip"); }
    bool limitsScores() const {
        return arguments.value("min-psnr") || arguments.value("min-ssim") || arguments.value("max-flip");
    }
    /// Whether any difference at all fails a pair.
    bool isStrict() const {
        return !limitsScores() && !arguments.value("allow") && arguments.get<double>("tolerance").value_or(0) == 0;
    }
    /// Whether a pair is only scored, as with --allow 100%.
    bool allowsAnyDifference() const { return !limitsScores() && arguments.value("allow") == Value(100.0); }
};

/// Which maps to make. Asking for that of a score turns the score on.
struct DiffMaps {
    bool difference = false;
    bool ssim = false;
    bool flip = false;
};

struct DiffScores {
    /// Of the colours, except that `differingPixels` and `worst` take in alpha. It has no distribution.
    Metrics metrics;
    std::optional<double> flip = {}; ///< if asked for; NaN where there is none
    std::uint64_t pixels = 0;        ///< that were compared
    std::uint64_t alphaPixels = 0;   ///< that differ in alpha
    std::uint64_t gapPixels = 0;     ///< with a sample that is nodata, NaN or infinite on one side only
    std::vector<Region> worstAreas = {};
};

/// What was compared, and where it differs.
struct DiffImages {
    /// Once enlarged, cut to their overlap, and given one sample type.
    Picture reference;
    Picture candidate;

    // Float grey, and NaN where a pixel has no value.
    std::optional<Image> difference = {}; ///< the greatest |d| of a pixel; the peak where that is no number
    std::optional<Image> ssim = {};
    std::optional<Image> flip = {};
};

struct Diff {
    Messages failures; ///< why the pair does not pass
    Messages notices;
    // Where the two cannot be laid over each other, there are no scores, and the images are as they were read.
    std::optional<DiffScores> scores;
    std::optional<DiffImages> images;

    bool passed() const { return failures.isEmpty(); }
};

/// d = reference − candidate. The processor compares the pixels, and the device works out SSIM and FLIP.
/// Everything in the result is on the host. Throws InputError where the options leave nothing to compare.
Diff diffPictures(Device& device, const Picture& reference, const Picture& candidate, const DiffOptions& options,
                  const DiffMaps& maps = {}, const Progress& progress = {});

/// What the native engine needs on one core for the work that a device could take from it.
Milliseconds nativeScoreTime(const Layout& layout, const DiffOptions& options);

} // namespace pixelscope
