#include "core/cpu/native_backend.h"

#include "core/cpu/rows.h"
#include "core/ops/reference_backend.h"
#include "core/support/parallel.h"

#include <atomic>
#include <mutex>

namespace pixelscope {

DeviceInfo nativeDevice() {
    DeviceInfo device = referenceDevice();
    device.id = device.name = "native";
    device.type = DeviceType::Native;
    device.computeUnits = workerCount();
    return device;
}

void NativeBackend::forEachBand(const Region& region, std::size_t bytesPerPixel, const Run& run,
                                const std::function<void(const Region&, std::size_t)>& body) const {
    // A smaller share than this takes longer to hand to a thread than to do.
    constexpr std::size_t leastShare = std::size_t{128} << 10;
    const std::size_t rowBytes = static_cast<std::size_t>(region.width) * bytesPerPixel;
    const std::size_t share = rowBytes * static_cast<std::size_t>(ceilDiv(region.height, workerCount()));
    const auto bandRows = static_cast<int>(ceilDiv(std::min(bandBytes_, std::max(share, leastShare)), rowBytes));
    const int bands = ceilDiv(region.height, bandRows);
    std::atomic<int> done = 0;
    run.progress.reach(0);
    parallelFor(bands, [&](int band, int worker) {
        body(region.band(band, bandRows), static_cast<std::size_t>(worker));
        run.progress.reach(static_cast<double>(++done) / bands);
    });
}

template <class Body>
auto NativeBackend::gather(const Image& image, const Region& region, const Run& run, Body body) const {
    std::invoke_result_t<Body, Region> total;
    std::mutex merging;
    forEachBand(region, image.layout().pixelBytes(), run, [&](const Region& band, std::size_t) {
        const auto part = body(band);
        const std::scoped_lock lock(merging);
        merge(total, part);
    });
    return total;
}

std::vector<Counts> NativeBackend::countLevels(const Image& image, const Region& region, bool luma, const Run& run) {
    // Clearing and adding up the tables of 16-bit levels takes as long as counting this many pixels plainly. With
    // bands far smaller than usual, the limit shrinks in step.
    constexpr std::size_t fewPixels = 100'000;
    if (image.type() == SampleType::U16 && std::cmp_less(region.pixels(), std::min(fewPixels, bandBytes_ / 8))) {
        return ReferenceBackend().countLevels(image, region, luma, run);
    }
    std::vector<rows::Tables> tables(static_cast<std::size_t>(workerCount()));
    forEachBand(region, image.layout().pixelBytes(), run,
                [&](const Region& band, std::size_t worker) { rows::countLevels(image, band, luma, tables[worker]); });
    std::vector counts(resultCount(image, luma), Counts(levelCount(image.type())));
    for (const rows::Tables& own : tables) {
        rows::addTables(own, image.layout(), counts);
    }
    return counts;
}

std::vector<FloatRange> NativeBackend::findRanges(const Image& image, const Region& region, bool luma, const Run& run) {
    return gather(image, region, run,
                  [&](const Region& band) { return ReferenceBackend().findRanges(image, band, luma, {}); });
}

std::vector<FloatCounts> NativeBackend::countFloats(const Image& image, const Region& region,
                                                    const std::vector<FloatBinning>& binnings, const Run& run) {
    return gather(image, region, run,
                  [&](const Region& band) { return ReferenceBackend().countFloats(image, band, binnings, {}); });
}

void NativeBackend::shrink(const Image& fine, int scale, Canvas& coarse, const Run& run) {
    const std::size_t blockBytes = fine.layout().pixelBytes() * static_cast<std::size_t>(scale * scale);
    forEachBand(coarse.layout().bounds(), blockBytes, run, [&](const Region& band, std::size_t) {
        if (fine.type() != SampleType::F32) {
            rows::shrink(fine, scale, coarse, band);
            return;
        }
        // Floats must be added in the reference's order.
        for (int y = band.y; y < band.bottom(); ++y) {
            shrinkRow(fine, scale, coarse, y);
        }
    });
}

void NativeBackend::subtract(const Difference& difference, Mode mode, Canvas& output, const Run& run) {
    forEachBand(difference.fine.bounds(), difference.fine.layout().pixelBytes(), run,
                [&](const Region& band, std::size_t) { rows::subtract(difference, mode, output, band); });
}

DifferenceTally NativeBackend::tally(const Difference& difference, const Region& region, const Run& run) {
    return gather(difference.fine, region, run, [&](const Region& band) { return rows::tally(difference, band); });
}

} // namespace pixelscope
