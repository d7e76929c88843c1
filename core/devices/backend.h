#pragma once

#include "core/devices/device_info.h"
#include "core/ops/difference.h"
#include "core/ops/float_bins.h"
#include "core/support/progress.h"
#include "core/support/stopwatch.h"

namespace pixelscope {

/// The stages run one after another, so they add up to no more than the total.
struct StageTimes {
    Milliseconds upload{};
    Milliseconds kernel{};
    Milliseconds download{};
};

enum class Transfers {
    AsNeeded,   ///< an input that the device still holds is not sent again
    Always,     ///< for timing: as if the device had never seen the inputs
    InputsOnly, ///< for timing: an image result may stay on the device, leaving the canvas unwritten
};

/// How to carry out one call. None of it changes the result.
struct Run {
    Progress progress = {};
    Transfers transfers = Transfers::AsNeeded;
    StageTimes* times = nullptr; ///< added to, by devices that have stages
};

/// Results come one per channel; `luma`, for colour images only, appends one more.
inline std::size_t resultCount(const Image& image, bool luma) {
    return static_cast<std::size_t>(image.channels()) + (luma ? 1 : 0);
}

/// The loops over pixels, on one device. Every implementation gives the reference's bits for 8- and 16-bit samples.
/// An OpenCL one takes one call at a time. Regions are not empty and lie inside their image. Failures are DeviceErrors.
class Backend {
public:
    explicit Backend(DeviceInfo device) : device_(std::move(device)) {}
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    virtual ~Backend() = default;

    const DeviceInfo& device() const { return device_; }

    /// Integer samples: one count for each level of their type.
    virtual std::vector<Counts> countLevels(const Image& image, const Region& region, bool luma, const Run& run) = 0;

    /// Float samples take two passes: the first finds the range that the second's bins divide.
    virtual std::vector<FloatRange> findRanges(const Image& image, const Region& region, bool luma, const Run& run) = 0;
    /// There is one binning per channel, and a fourth asks for luma.
    virtual std::vector<FloatCounts> countFloats(const Image& image, const Region& region,
                                                 const std::vector<FloatBinning>& binnings, const Run& run) = 0;

    /// Fills `coarse`, whose sides are those of `fine` over `scale`, rounded up, with the means of blocks.
    virtual void shrink(const Image& fine, int scale, Canvas& coarse, const Run& run) = 0;

    /// Fills `output`, which has the layout that outputLayout gives.
    virtual void subtract(const Difference& difference, Mode mode, Canvas& output, const Run& run) = 0;

    /// Integer samples only.
    virtual DifferenceTally tally(const Difference& difference, const Region& region, const Run& run) = 0;

    /// Frees what the device holds for images that no longer exist, and buffers kept for reuse.
    virtual void releaseUnused() {}

private:
    DeviceInfo device_;
};

} // namespace pixelscope
