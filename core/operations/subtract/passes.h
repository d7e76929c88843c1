#pragma once

#include "core/devices/device.h"
#include "core/operations/subtract/difference.h"

/// The subtraction's passes. Where samples are missing, the processor stands in for an OpenCL device.
namespace pixelscope {

/// The coarse rows of a band, with their taps, may outnumber its own by twice this.
constexpr int tapRows = 2;

/// The means of blocks of `scale` × `scale` pixels.
Image shrinkImage(Device& device, const Image& fine, int scale, const Progress& progress = {});

/// The fine image against the means of its own blocks, of which `missing` samples are no part.
Difference derivedDifference(Device& device, const Image& fine, const std::optional<Image>& missing, int scale,
                             Upsample upsample, const Progress& progress = {});

/// Where a sample is missing, a float result has NaN, and an integer one what it has for no difference.
Image subtractImages(Device& device, const Difference& difference, Mode mode, const Progress& progress = {});

/// Leaves whole rows of enlarge(coarse) on the device, for the next kernel.
DeviceRows launchEnlargement(Launcher& launcher, const Difference& difference, const Region& band);

/// Integer samples only.
DifferenceTally tallyDifference(Device& device, const Difference& difference, const Region& region,
                                const Progress& progress = {});

struct TalliedImage {
    Image image;
    DifferenceTally tally;
};

/// subtractImages and tallyDifference in one pass, for integer samples of which none is missing.
TalliedImage subtractAndTally(Device& device, const Difference& difference, Mode mode, const Progress& progress = {});

} // namespace pixelscope
