// The stages of reference.cpp on interleaved samples, with every sum in the same order. A wide halo leaves fewer bands
// than cores, so each stage is spread over the idle ones again.
#include "core/operations/background/removal.h"
#include "core/support/parallel.h"

#include <cmath>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/operations/background/native_simd.cpp"
#include <hwy/aligned_allocator.h>
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pixelscope::native::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Index = std::ptrdiff_t;
using Floats = hn::CappedTag<float, 8>;

/// Filters that run down the image work on so many samples of each row, copied to lie close together.
constexpr Index stripSamples = 64;

/// A processor foresees no reads that are a whole row apart.
constexpr int rowsAhead = 8;

void prefetch(const void* start, std::size_t bytes) {
    for (std::size_t at = 0; at < bytes; at += 64) {
        hwy::Prefetch(static_cast<const char*>(start) + at);
    }
}

/// With room for vectors that pass the end.
template <class T>
auto lineOf(Index samples) {
    auto line = hwy::AllocateAligned<T>(static_cast<std::size_t>(samples + stripSamples));
    if (!line) {
        throw std::bad_alloc();
    }
    std::fill_n(line.get() + samples, stripSamples, T{});
    return line;
}

/// The samples of a rectangle, in a worker's memory. Rows are padded to whole strips, and so as not to share cache
/// sets.
template <class T>
struct Tile {
    Tile(std::optional<PixelMemory>& memory, const Region& pixels, int channels)
        : area(pixels), samples(Index{area.width} * channels),
          pitch((ceilDiv(samples, stripSamples) + 1) * stripSamples + 64 / Index{sizeof(T)}) {
        const auto bytes = static_cast<std::size_t>(pitch * area.height) * sizeof(T);
        if (!memory || memory->size() < bytes) {
            memory.emplace(bytes);
        }
        start = reinterpret_cast<T*>(memory->data());
    }

    T* row(int y) const { return start + pitch * (y - area.y); }

    Region area;
    Index samples;
    Index pitch;
    T* start;
};

/// Calls `body(top, bottom)` for the rows of the area, so many at a time.
template <class Body>
void forEachChunk(const Region& area, int rows, Body body) {
    parallelFor(ceilDiv(area.height, rows), [&](int chunk, int) {
        const Region part = area.band(chunk, rows);
        body(part.y, part.bottom());
    });
}

template <class T>
void widen(const T* HWY_RESTRICT from, Index count, float sign, float* HWY_RESTRICT to) {
    for (Index index = 0; index < count; ++index) {
        to[index] = sign * static_cast<float>(from[index]);
    }
}

template <class T>
const T* nearestRow(const Image& image, int y) {
    return image.row<T>(std::clamp(y, 0, image.height() - 1));
}

/// Repeats the first and the last pixel so many times beyond the row's ends.
void repeatEnds(float* row, Index samples, int channels, int pixels) {
    for (Index pixel = 0; pixel < pixels; ++pixel) {
        for (int channel = 0; channel < channels; ++channel) {
            row[channel - (pixel + 1) * channels] = row[channel];
            row[samples + pixel * channels + channel] = row[samples - channels + channel];
        }
    }
}

enum class Fold { WeightedSum, LeastClearance };

template <Fold Kind, class V>
HWY_INLINE V folded(V total, const float* before, const float* after, V weight) {
    const V a = hn::LoadU(Floats(), before);
    const V b = hn::LoadU(Floats(), after);
    return Kind == Fold::WeightedSum ? hn::Add(total, hn::Mul(hn::Add(a, b), weight))
                                     : hn::Min(total, hn::Sub(hn::Min(a, b), weight));
}

/// A symmetric filter whose taps lie `step` samples apart. A clearance goes on from what `out` holds.
template <Fold Kind>
void fold(const float* centre, Index step, const float* weights, int reach, Index count, float* out) {
    const Floats d;
    const auto lanes = static_cast<Index>(hn::Lanes(d));
    for (Index at = 0; at < count; at += 4 * lanes) {
        constexpr bool goesOn = Kind == Fold::LeastClearance;
        auto first = goesOn ? hn::LoadU(d, out + at) : hn::Zero(d);
        auto second = goesOn ? hn::LoadU(d, out + at + lanes) : hn::Zero(d);
        auto third = goesOn ? hn::LoadU(d, out + at + 2 * lanes) : hn::Zero(d);
        auto fourth = goesOn ? hn::LoadU(d, out + at + 3 * lanes) : hn::Zero(d);
        for (Index distance = reach; distance >= 0; --distance) {
            const float* before = centre + at - distance * step;
            const float* after = centre + at + distance * step;
            const auto weight = hn::Set(d, weights[distance]);
            first = folded<Kind>(first, before, after, weight);
            second = folded<Kind>(second, before + lanes, after + lanes, weight);
            third = folded<Kind>(third, before + 2 * lanes, after + 2 * lanes, weight);
            fourth = folded<Kind>(fourth, before + 3 * lanes, after + 3 * lanes, weight);
        }
        hn::StoreU(first, d, out + at);
        hn::StoreU(second, d, out + at + lanes);
        hn::StoreU(third, d, out + at + 2 * lanes);
        hn::StoreU(fourth, d, out + at + 3 * lanes);
    }
}

/// Row y of the result, from the lines of its background, which lie `pitch` apart.
template <class T, int Taps>
void finishRow(const Removal& removal, const float* lines, Index pitch, const kernel::Blend blend, Canvas& output,
               int y) {
    const Floats d;
    const hn::Rebind<T, Floats> stored;
    const hn::Rebind<std::int32_t, Floats> whole;
    const auto lanes = static_cast<Index>(hn::Lanes(d));
    const auto samples = static_cast<Index>(output.layout().rowSamples());
    const kernel::Finish finish = removal.finish();
    const T* image = removal.image.row<T>(y);
    T* out = output.row<T>(y);
    Index at = 0;
    for (; at + lanes <= samples; at += lanes) {
        auto value = hn::Mul(hn::LoadU(d, lines + at), hn::Set(d, blend.weights[0]));
        for (int tap = 1; tap < Taps; ++tap) {
            value = hn::Add(value, hn::Mul(hn::LoadU(d, lines + tap * pitch + at), hn::Set(d, blend.weights[tap])));
        }
        if constexpr (std::is_integral_v<T>) {
            const auto sample = hn::ConvertTo(d, hn::PromoteTo(whole, hn::LoadU(stored, image + at)));
            value = hn::Add(finish.keepsBackground != 0 ? value : hn::Sub(sample, value), hn::Set(d, finish.offset));
            // Narrowing clips at 0.
            hn::StoreU(hn::DemoteTo(stored, hn::ConvertTo(whole, hn::Min(value, hn::Set(d, finish.white)))), stored,
                       out + at);
        } else {
            value = finish.keepsBackground != 0 ? value : hn::Sub(hn::LoadU(d, image + at), value);
            hn::StoreU(hn::Add(value, hn::Set(d, finish.offset)), d, out + at);
        }
    }
    for (; at < samples; ++at) {
        float background = 0;
        for (int tap = 0; tap < Taps; ++tap) {
            background += lines[tap * pitch + at] * blend.weights[tap];
        }
        out[at] = withoutBackground<T>(image[at], background, finish);
    }
}

void interpolateAndRemove(const Removal& removal, const Tile<float>& lines, const Interpolation& rows, Canvas& output,
                          const Region& band) {
    const auto finish = withSampleType(removal.image.type(), [&]<class T>(T) {
        return rows.taps == 1 ? &finishRow<T, 1> : rows.taps == 2 ? &finishRow<T, 2> : &finishRow<T, 6>;
    });
    forEachChunk(band, 32, [&](int top, int bottom) {
        for (int y = top; y < bottom; ++y) {
            finish(removal, lines.row(rows[y].first), lines.pitch, rows[y], output, y);
        }
    });
}

// The rolling ball.

/// With infinity, which no ball touches, beside the image.
void smoothAndShrink(const Removal& removal, const RollingBall& ball, const Tile<float>& out, int top, int bottom) {
    const Image& image = removal.image;
    const Index channels = image.channels();
    const auto samples = static_cast<Index>(image.layout().rowSamples());
    const Index block = ball.shrink * channels;
    const Index padded = ball.shrunken.width * block;
    const auto widened = lineOf<float>(samples + 2 * channels);
    const auto least = lineOf<float>(padded);
    std::array means{lineOf<float>(samples), lineOf<float>(samples), lineOf<float>(samples)};
    const auto takeRow = [&](int y) {
        std::rotate(means.begin(), means.begin() + 1, means.end());
        float* HWY_RESTRICT row = widened.get() + channels;
        withSampleType(image.type(), [&]<class T>(T) { widen(nearestRow<T>(image, y), samples, removal.sign(), row); });
        repeatEnds(row, samples, image.channels(), 1);
        float* HWY_RESTRICT mean = means[2].get();
        for (Index index = 0; index < samples; ++index) {
            mean[index] = (row[index - channels] + row[index] + row[index + channels]) * RollingBall::third;
        }
    };
    takeRow(top * ball.shrink - 1);
    takeRow(top * ball.shrink);
    for (int line = top; line < bottom; ++line) {
        std::fill_n(out.row(line), out.samples, HUGE_VALF);
        float* HWY_RESTRICT shrunken = out.row(line) - out.area.x * channels;
        float* columns = ball.shrink == 1 ? shrunken : least.get();
        std::fill_n(columns, padded, HUGE_VALF);
        for (int y = line * ball.shrink; y < std::min((line + 1) * ball.shrink, image.height()); ++y) {
            takeRow(y + 1);
            const float *above = means[0].get(), *here = means[1].get(), *below = means[2].get();
            for (Index index = 0; index < samples; ++index) {
                columns[index] =
                    std::min(columns[index], (above[index] + here[index] + below[index]) * RollingBall::third);
            }
        }
        for (Index channel = 0; channel < channels && ball.shrink > 1; ++channel) {
            for (Index x = 0; x < ball.shrunken.width; ++x) {
                float value = HUGE_VALF;
                for (Index at = channel; at < block; at += channels) {
                    value = std::min(value, columns[x * block + at]);
                }
                shrunken[x * channels + channel] = value;
            }
        }
    }
}

void lesserOf(const float* first, const float* second, Index count, float* out) {
    const Floats d;
    for (Index at = 0; at < count; at += static_cast<Index>(hn::Lanes(d))) {
        hn::StoreU(hn::Min(hn::LoadU(d, first + at), hn::LoadU(d, second + at)), d, out + at);
    }
}

/// The ball is symmetric, so the lesser of four samples needs only one subtraction.
void negateClearance(const RollingBall& ball, Index channels, const Tile<float>& in, const Tile<float>& out) {
    constexpr Index strip = stripSamples / 2;
    constexpr int chunkRows = 64;
    const auto strips = static_cast<int>(ceilDiv(out.samples, strip));
    parallelFor(strips * ceilDiv(out.area.height, chunkRows), [&](int part, int) {
        const Region chunk = out.area.band(part / strips, chunkRows);
        const Index left = part % strips * strip;
        const Region read = grownBy(chunk, ball.reach);
        const auto pairs = lineOf<float>(read.height * strip);
        const auto least = lineOf<float>(chunk.height * strip);
        std::fill_n(pairs.get(), read.height * strip, HUGE_VALF);
        std::fill_n(least.get(), chunk.height * strip, HUGE_VALF);
        for (int across = 0; across <= ball.reach; ++across) {
            for (int y = std::max(read.y, in.area.y); y < std::min(read.bottom(), in.area.bottom()); ++y) {
                const float* centre = in.row(y) + left + ball.reach * channels;
                lesserOf(centre - across * channels, centre + across * channels, strip,
                         pairs.get() + (y - read.y) * strip);
            }
            fold<Fold::LeastClearance>(pairs.get() + ball.reach * strip, strip, ball.heightsAt(across), ball.reach,
                                       chunk.height * strip, least.get());
        }
        for (int y = 0; y < chunk.height; ++y) {
            widen(least.get() + y * strip, strip, -1, out.row(chunk.y + y) + left);
        }
    });
}

void widenLine(const Interpolation& columns, Index channels, const float* HWY_RESTRICT line, float* HWY_RESTRICT out) {
    // With one tap, the second weight is 0.
    const Index next = (columns.taps - 1) * channels;
    for (Index channel = 0; channel < channels; ++channel) {
        float* to = out + channel;
        for (const kernel::Blend& blend : columns.blends) {
            const float* from = line + blend.first * channels + channel;
            *to = from[0] * blend.weights[0] + from[next] * blend.weights[1];
            to += channels;
        }
    }
}

void removeBallOn(const Removal& removal, const RollingBall& ball, Canvas& output, const Region& band,
                  Workspace& workspace) {
    const int channels = removal.image.channels();
    const Region lines = ball.rows.linesOf(band, ball.shrunken.width);
    const Tile<float> centres(workspace[1], grownBy(lines, ball.reach), channels);
    const Tile<float> shrunken(workspace[0], ball.touchedBy(centres.area), channels);
    forEachChunk(shrunken.area, 64 / ball.shrink,
                 [&](int top, int bottom) { smoothAndShrink(removal, ball, shrunken, top, bottom); });
    negateClearance(ball, channels, shrunken, centres);
    const Tile<float> tops(workspace[0], lines, channels);
    negateClearance(ball, channels, centres, tops);
    if (ball.shrink == 1) {
        interpolateAndRemove(removal, tops, ball.rows, output, band);
        return;
    }
    const Tile<float> wide(workspace[1], ball.rows.linesOf(band, band.width), channels);
    parallelFor(lines.height, [&](int line, int) {
        widenLine(ball.columns, channels, tops.row(lines.y + line), wide.row(lines.y + line));
    });
    interpolateAndRemove(removal, wide, ball.rows, output, band);
}

// The Gaussian.

template <class T>
void copyStrip(const Image& image, const Region& rows, Index left, Index count, float* strip) {
    for (int y = rows.y; y < rows.bottom(); ++y, strip += stripSamples) {
        prefetch(nearestRow<T>(image, y + rowsAhead) + left, static_cast<std::size_t>(count) * sizeof(T));
        widen(nearestRow<T>(image, y) + left, count, 1, strip);
        std::fill(strip + count, strip + stripSamples, 0.0F);
    }
}

void removeGaussianOn(const Removal& removal, const GaussianBlur& blur, Canvas& output, const Region& band,
                      Workspace& workspace) {
    const int channels = removal.image.channels();
    const Tile<float> lines(workspace[0], blur.rows.linesOf(band, band.width), channels);
    const Region read = blur.rowsRead(lines.area);
    parallelFor(static_cast<int>(ceilDiv(lines.samples, stripSamples)), [&](int number, int) {
        const Index left = number * stripSamples;
        const Index count = std::min(stripSamples, lines.samples - left);
        const auto strip = lineOf<float>(read.height * stripSamples);
        withSampleType(removal.image.type(),
                       [&]<class T>(T) { copyStrip<T>(removal.image, read, left, count, strip.get()); });
        for (int line = lines.area.y; line < lines.area.bottom(); ++line) {
            fold<Fold::WeightedSum>(strip.get() + (blur.rowOf(line) - read.y) * stripSamples, stripSamples,
                                    blur.weights.data(), blur.reach(), count, lines.row(line) + left);
        }
    });
    forEachChunk(lines.area, ceilDiv(32, blur.spacing), [&](int top, int bottom) {
        const Index margin = Index{blur.reach()} * channels;
        const auto padded = lineOf<float>(lines.samples + 2 * margin);
        float* row = padded.get() + margin;
        for (int line = top; line < bottom; ++line) {
            std::copy_n(lines.row(line), lines.samples, row);
            repeatEnds(row, lines.samples, channels, blur.reach());
            fold<Fold::WeightedSum>(row, channels, blur.weights.data(), blur.reach(), lines.samples, lines.row(line));
        }
    });
    interpolateAndRemove(removal, lines, blur.rows, output, band);
}

// The top-hat.

/// Leaves, in each of the first `count` samples, the least of those from it to 2 · `radius` steps further.
template <class T>
void slideLeast(T* samples, Index count, Index step, int radius) {
    const hn::CappedTag<T, 32> d;
    const Index window = 2 * radius + 1;
    for (Index covered = 1; covered < window;) {
        const Index further = std::min(3 * covered, window - covered);
        const T* second = samples + std::min(covered, further) * step;
        const T* third = samples + std::min(2 * covered, further) * step;
        const T* fourth = samples + further * step;
        covered += further;
        for (Index at = 0; at < count + (window - covered) * step; at += static_cast<Index>(hn::Lanes(d))) {
            hn::StoreU(hn::Min(hn::Min(hn::LoadU(d, samples + at), hn::LoadU(d, second + at)),
                               hn::Min(hn::LoadU(d, third + at), hn::LoadU(d, fourth + at))),
                       d, samples + at);
        }
    }
}

/// With `flip`, in reversed order of size, so that a minimum serves as a maximum. `to` may be `from`.
template <class T>
void copyFlipped(const T* from, Index count, bool flip, T* to) {
    if constexpr (std::is_integral_v<T>) {
        std::transform(from, from + count, to,
                       [mask = static_cast<T>(-int{flip})](T v) { return static_cast<T>(v ^ mask); });
    } else {
        std::transform(from, from + count, to, [sign = flip ? -1.0F : 1.0F](T v) { return v * sign; });
    }
}

/// The least across, then the least and the greatest down, then the greatest across.
template <class T>
void removeOpeningOf(const Removal& removal, int radius, Canvas& output, const Region& band, Workspace& workspace) {
    constexpr T ignored = std::numeric_limits<T>::max();
    const Image& image = removal.image;
    const int across = std::min(radius, image.width());
    const int down = std::min(radius, image.height());
    const Tile<T> tile(workspace[0], grownBy(band, 2 * down).intersected(image.bounds()), image.channels());
    const Index margin = Index{across} * image.channels();
    const auto slideAcross = [&](const T* row, bool flip, T* line) {
        std::fill_n(line, margin, ignored);
        copyFlipped(row, tile.samples, flip, line + margin);
        std::fill_n(line + margin + tile.samples, margin, ignored);
        slideLeast(line, tile.samples, image.channels(), across);
    };
    forEachChunk(tile.area, 32, [&](int top, int bottom) {
        const auto line = lineOf<T>(tile.samples + 2 * margin);
        for (int y = top; y < bottom; ++y) {
            slideAcross(image.row<T>(y), removal.light, line.get());
            std::copy_n(line.get(), tile.samples, tile.row(y));
        }
    });
    parallelFor(static_cast<int>(ceilDiv(tile.samples, stripSamples)), [&](int number, int) {
        const Index left = number * stripSamples;
        const Region eroded = grownBy(band, down).intersected(image.bounds());
        // A row's place moves up by the radius with each slide.
        const Index places = band.height + 4 * down;
        const auto strip = lineOf<T>(places * stripSamples);
        const auto placeOf = [&](int y, int slidesLeft) {
            return strip.get() + (y - band.y + slidesLeft * down) * stripSamples;
        };
        const auto ignoreOutside = [&](const Region& rows, int slidesLeft) {
            std::fill(strip.get(), placeOf(rows.y, slidesLeft), ignored);
            std::fill(placeOf(rows.bottom(), slidesLeft), placeOf(band.bottom() + slidesLeft * down, slidesLeft),
                      ignored);
        };
        for (int y = tile.area.y; y < tile.area.bottom(); ++y) {
            prefetch(tile.row(std::min(y + rowsAhead, tile.area.bottom() - 1)) + left, stripSamples * sizeof(T));
            std::memcpy(placeOf(y, 2), tile.row(y) + left, stripSamples * sizeof(T));
        }
        ignoreOutside(tile.area, 2);
        slideLeast(placeOf(eroded.y, 1), eroded.height * stripSamples, stripSamples, down);
        copyFlipped(placeOf(eroded.y, 1), eroded.height * stripSamples, true, placeOf(eroded.y, 1));
        ignoreOutside(eroded, 1);
        slideLeast(strip.get(), band.height * stripSamples, stripSamples, down);
        for (int y = band.y; y < band.bottom(); ++y) {
            std::memcpy(tile.row(y) + left, placeOf(y, 0), stripSamples * sizeof(T));
        }
    });
    forEachChunk(band, 32, [&](int top, int bottom) {
        const auto line = lineOf<T>(tile.samples + 2 * margin);
        const auto background = lineOf<float>(tile.samples);
        for (int y = top; y < bottom; ++y) {
            slideAcross(tile.row(y), false, line.get());
            copyFlipped(line.get(), tile.samples, !removal.light, line.get());
            widen(line.get(), tile.samples, 1, background.get());
            finishRow<T, 1>(removal, background.get(), 0, {0, {1}}, output, y);
        }
    });
}

void removeOpeningOn(const Removal& removal, int radius, Canvas& output, const Region& band, Workspace& workspace) {
    withSampleType(removal.image.type(), []<class T>(T) { return &removeOpeningOf<T>; })(removal, radius, output, band,
                                                                                         workspace);
}

} // namespace pixelscope::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pixelscope::native {

HWY_EXPORT(removeBallOn);
HWY_EXPORT(removeGaussianOn);
HWY_EXPORT(removeOpeningOn);

void removeBall(const Removal& removal, const RollingBall& ball, Canvas& output, const Region& band,
                Workspace& workspace) {
    HWY_DYNAMIC_DISPATCH(removeBallOn)(removal, ball, output, band, workspace);
}

void removeGaussian(const Removal& removal, const GaussianBlur& blur, Canvas& output, const Region& band,
                    Workspace& workspace) {
    HWY_DYNAMIC_DISPATCH(removeGaussianOn)(removal, blur, output, band, workspace);
}

void removeOpening(const Removal& removal, int radius, Canvas& output, const Region& band, Workspace& workspace) {
    HWY_DYNAMIC_DISPATCH(removeOpeningOn)(removal, radius, output, band, workspace);
}

} // namespace pixelscope::native
#endif
