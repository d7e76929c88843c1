#pragma once

#include "core/devices/device.h"

/// Scores that every pixel gets from its neighbourhood: SSIM, and FLIP.
namespace pixelscope {

struct ScoreRequest {
    Region region;                     ///< nothing outside it is read
    std::optional<Image> leftOut = {}; ///< 8-bit grey, not 0 where a pixel gets no score
    bool wantsMap = false;
};

struct Score {
    double mean = 0;               ///< NaN if no pixel has a score, or one has a score that is not finite
    std::optional<Image> map = {}; ///< float grey, of the images' size; NaN where a pixel has no score
    QString device = {};           ///< the id of the one that did the work
};

/// Gets the scores of a run of pixels in one row, channel after channel.
using ScoreVisitor = std::function<void(Point first, std::span<const double> scores)>;

/// The loops that work out a score for each channel of each pixel of a band.
struct ScorePass {
    std::vector<Image> inputs;
    int channels = 1;
    int halo = 0;
    std::size_t scratchBytes = 0; ///< for a pixel, in a launch's largest buffer

    std::function<void(const Region& band, const ScoreVisitor&)> reference;
    std::function<void(const Region& band, const ScoreVisitor&)> native;
    /// Leaves floats on the device, in rows that start at the band's left edge.
    std::function<DeviceRows(Launcher&, const Region& band)> launch = {};
};

/// Over the request's region, which may be empty. A pixel's score is the mean over its channels.
/// The scores are added in fixed point, so that no split of the work changes the mean.
Score meanScore(Device& device, const ScorePass& pass, const ScoreRequest& request, const Progress& progress);

/// How many neighbouring floats a work-item takes, in a kernel that starts with subtract/lanes.cl.
int lanesOn(const Launcher& launcher);
/// For such a kernel, whose work-items find their places with ownPlace.
Grid placeGrid(const Kernel& kernel, int columns, int rows);

} // namespace pixelscope
