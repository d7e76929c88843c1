#pragma once

#include "core/devices/backend.h"

namespace pixelscope {

DeviceInfo nativeDevice();

/// All cores and SIMD, without OpenCL.
class NativeBackend : public Backend {
public:
    /// Work is shared out in bands of about this size.
    explicit NativeBackend(std::size_t bandBytes = std::size_t{8} << 20)
        : Backend(nativeDevice()), bandBytes_(bandBytes) {}

    std::vector<Counts> countLevels(const Image& image, const Region& region, bool luma, const Run& run) override;
    std::vector<FloatRange> findRanges(const Image& image, const Region& region, bool luma, const Run& run) override;
    std::vector<FloatCounts> countFloats(const Image& image, const Region& region,
                                         const std::vector<FloatBinning>& binnings, const Run& run) override;
    void shrink(const Image& fine, int scale, Canvas& coarse, const Run& run) override;
    void subtract(const Difference& difference, Mode mode, Canvas& output, const Run& run) override;
    DifferenceTally tally(const Difference& difference, const Region& region, const Run& run) override;

private:
    /// `bytesPerPixel` is what the work reads for each pixel of the region.
    void forEachBand(const Region& region, std::size_t bytesPerPixel, const Run& run,
                     const std::function<void(const Region& band, std::size_t worker)>& body) const;

    /// Merges what `body` returns for each band.
    template <class Body>
    auto gather(const Image& image, const Region& region, const Run& run, Body body) const;

    std::size_t bandBytes_;
};

} // namespace pixelscope
