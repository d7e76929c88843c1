#include "tests/benchmarks/inputs.h"

#include "core/support/parallel.h"

#include <cstring>
#include <random>

namespace pixelscope::benchmark {
namespace {

constexpr Layout fullLayout(SampleType type) {
    return {fullWidth, fullHeight, 3, type};
}

Image flat(SampleType type) {
    Canvas canvas(fullLayout(type));
    std::ranges::fill(canvas.bytes(), std::byte{9});
    return canvas.image();
}

Canvas noise(SampleType type) {
    Canvas canvas(fullLayout(type));
    parallelFor(fullHeight, [&](int y, int) {
        std::generate(canvas.row<std::uint64_t>(y), canvas.row<std::uint64_t>(y + 1),
                      std::mt19937_64(static_cast<unsigned>(y)));
    });
    return canvas;
}

} // namespace

Image tiled(const Image& tile, int width, int height) {
    if (tile.type() != SampleType::U8 || tile.channels() != 3) {
        throw std::runtime_error("the photograph must be 8-bit RGB");
    }
    Canvas canvas(tile.layout().resized(width, height));
    const std::size_t rowBytes = canvas.layout().rowBytes();
    const std::size_t step = tile.layout().rowBytes();
    parallelFor(height, [&](int y, int) {
        for (std::size_t at = 0; at < rowBytes; at += step) {
            std::memcpy(canvas.row<std::byte>(y) + at, tile.row<std::byte>(y % tile.height()),
                        std::min(step, rowBytes - at));
        }
    });
    return canvas.image();
}

Inputs::Inputs(const Image& tile)
    : eightBit_{{"photograph", tiled(tile, fullWidth, fullHeight)},
                {"flat", flat(SampleType::U8)},
                {"noise", noise(SampleType::U8).image()}} {}

Image Inputs::photograph(int width, int height) const {
    return tiled(photograph(), width, height);
}

Image Inputs::deepPhotograph(int bits) const {
    Canvas canvas = noise(SampleType::U16);
    parallelFor(fullHeight, [&](int y, int) {
        auto* row = canvas.row<std::uint16_t>(y);
        std::transform(
            row, canvas.row<std::uint16_t>(y + 1), photograph().row<std::uint8_t>(y), row,
            [bits](int low, int high) { return static_cast<std::uint16_t>((high << 8 | low >> 8) >> (16 - bits)); });
    });
    return canvas.image();
}

Image Inputs::deepFlat() {
    return flat(SampleType::U16);
}

Difference differenceOf(const Image& fine, Upsample upsample) {
    Device native;
    return {fine, shrinkImage(native, fine, 4), 4, upsample};
}

std::vector<Counts> rightCounts(const Image& image, const Region& region, bool luma) {
    Device reference(referenceDevice());
    return countLevels(reference, {image, region, luma});
}

bool isRightOutput(const Difference& difference, const Image& output) {
    Device reference(referenceDevice());
    return output == subtractImages(reference, difference, Mode::Clamp);
}

bool isRightTally(const Difference& difference, const DifferenceTally& tally) {
    Device reference(referenceDevice());
    return tally == tallyDifference(reference, difference, difference.fine.bounds());
}

} // namespace pixelscope::benchmark
