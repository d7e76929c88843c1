#pragma once

#include "core/devices/backend.h"

namespace pixelscope {

DeviceInfo referenceDevice();

/// Plain loops on one thread: the definition of right, and the baseline of every speed-up.
class ReferenceBackend : public Backend {
public:
    ReferenceBackend() : Backend(referenceDevice()) {}

    std::vector<Counts> countLevels(const Image& image, const Region& region, bool luma, const Run& run) override;
    std::vector<FloatRange> findRanges(const Image& image, const Region& region, bool luma, const Run& run) override;
    std::vector<FloatCounts> countFloats(const Image& image, const Region& region,
                                         const std::vector<FloatBinning>& binnings, const Run& run) override;
    void shrink(const Image& fine, int scale, Canvas& coarse, const Run& run) override;
    void subtract(const Difference& difference, Mode mode, Canvas& output, const Run& run) override;
    DifferenceTally tally(const Difference& difference, const Region& region, const Run& run) override;
};

/// Fills one row of the coarse image.
void shrinkRow(const Image& fine, int scale, Canvas& coarse, int y);

/// One sample of enlarge(coarse).
double enlargedSample(const Difference& difference, Point at, int channel);

} // namespace pixelscope
