#include "core/view/clipping.h"

#include "core/support/parallel.h"

namespace pixelscope {
namespace {

constexpr int blockSide = Extremes::blockSide;

/// One row of blocks. `pick` keeps its first argument against a NaN.
template <class T>
void pickInBlocks(const Image& image, int blockRow, T start, auto pick, T* out) {
    std::vector<T> picked(image.layout().rowSamples(), start);
    for (int y = blockRow * blockSide; y < std::min(image.height(), (blockRow + 1) * blockSide); ++y) {
        std::transform(picked.begin(), picked.end(), image.row<T>(y), picked.begin(), pick);
    }
    // Across, at doubling distances, in unit strides that vectorise.
    const std::ptrdiff_t channels = image.channels();
    for (int reach = 1; reach < std::min(blockSide, image.width()); reach *= 2) {
        std::transform(picked.begin(), picked.end() - reach * channels, picked.begin() + reach * channels,
                       picked.begin(), pick);
    }
    for (std::ptrdiff_t x = 0; x < image.width(); x += blockSide) {
        for (std::ptrdiff_t channel = 0; channel < channels; ++channel) {
            *out++ = picked.data()[x * channels + channel];
        }
    }
}

/// The first pixel under a screen pixel, and the one after the last. Together the screen pixels leave none out.
std::pair<int, int> pixelsUnder(int at, double zoom, int zoomedSide, int side) {
    const auto source = [&](double place) { return std::min(static_cast<int>(place / zoom), side - 1); };
    if (zoom >= 1) {
        return {source(at + 0.5), source(at + 0.5) + 1};
    }
    return {source(at), at + 1 == zoomedSide ? side : std::max(source(at) + 1, source(at + 1))};
}

} // namespace

Extremes extremesOf(const Image& image) {
    const Layout blocks = image.layout().resized(ceilDiv(image.width(), blockSide), ceilDiv(image.height(), blockSide));
    Canvas lowest(blocks);
    Canvas highest(blocks);
    withSampleType(image.type(), [&]<class T>(T) {
        using Limits = std::numeric_limits<T>;
        parallelFor(blocks.height, [&](int y, int) {
            pickInBlocks(image, y, Limits::max(), [](T a, T b) { return std::min(a, b); }, lowest.row<T>(y));
            pickInBlocks(image, y, Limits::lowest(), [](T a, T b) { return std::max(a, b); }, highest.row<T>(y));
        });
    });
    return {lowest.image(), highest.image()};
}

void ClippingMarks::add(const Image& image, const Extremes& extremes, const Display& display) {
    const bool fromAfar = zoom_ * blockSide <= 1;
    const Image& lowest = fromAfar ? extremes.lowest : image;
    const Image& highest = fromAfar ? extremes.highest : image;
    const double zoom = zoom_ * (fromAfar ? blockSide : 1);

    std::vector<std::pair<int, int>> columns;
    for (int x = tile_.x; x < tile_.right(); ++x) {
        columns.push_back(pixelsUnder(x, zoom, zoomed_.width, lowest.width()));
    }
    const std::ptrdiff_t channels = image.channels();
    const std::ptrdiff_t start = columns.front().first * channels;
    const std::ptrdiff_t stride = display.channel ? channels : 1;
    // A mark for each sample across the tile.
    std::vector<std::uint8_t> ends(static_cast<std::size_t>(columns.back().second * channels - start));
    auto mark = marks_.begin();
    for (int y = tile_.y; y < tile_.bottom(); ++y) {
        std::ranges::fill(ends, 0);
        const auto [top, bottom] = pixelsUnder(y, zoom, zoomed_.height, lowest.height());
        for (int row = top; row < bottom; ++row) {
            withSampleType(image.type(), [&]<class T>(T) {
                const auto add = [&](const Image& from, auto flagOf) {
                    std::transform(ends.begin(), ends.end(), from.row<T>(row) + start, ends.begin(),
                                   [flagOf](std::uint8_t found, T sample) {
                                       return static_cast<std::uint8_t>(found | flagOf(static_cast<float>(sample)));
                                   });
                };
                add(lowest, [low = static_cast<float>(display.range.low)](float one) { return one <= low ? 1 : 0; });
                add(highest,
                    [high = static_cast<float>(display.range.high)](float one) { return one >= high ? 2 : 0; });
            });
        }
        for (const auto& [left, right] : columns) {
            std::uint8_t found = *mark;
            for (std::ptrdiff_t at = left * channels + display.channel.value_or(0); at < right * channels;
                 at += stride) {
                found |= ends.data()[at - start];
            }
            *mark++ = found;
        }
    }
}

void ClippingMarks::paint(std::span<std::uint32_t> out) const {
    constexpr std::array<std::uint32_t, 4> colours{0, 0x2060FF, 0xFF2020, 0xFFE020};
    const auto forEachIn = [this](const Region& part, const auto& visit) {
        for (std::ptrdiff_t y = part.y; y < part.bottom(); ++y) {
            for (std::ptrdiff_t x = part.x; x < part.right(); ++x) {
                visit(static_cast<std::size_t>(y * tile_.width + x));
            }
        }
    };
    const Region whole{0, 0, tile_.width, tile_.height};
    forEachIn(whole, [&](std::size_t at) {
        if (marks_[at] == 0) {
            return;
        }
        const Region own{static_cast<int>(at) % tile_.width, static_cast<int>(at) / tile_.width, 1, 1};
        const Region around = zoom_ < 1 ? Region{own.x - 1, own.y - 1, 3, 3}.intersected(whole) : own;
        int near = 0;
        forEachIn(around, [&](std::size_t other) { near += marks_[other] != 0 ? 1 : 0; });
        forEachIn(near == 1 ? around : own,
                  [&](std::size_t to) { out[to] = (out[to] & 0xFF000000) | colours[marks_[at]]; });
    });
}

} // namespace pixelscope
