#include "core/operations/missing.h"
#include "core/operations/scope/counting.h"

#include <cfloat>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/operations/scope/native_simd.cpp"
#include <hwy/foreach_target.h>
// After it.
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pixelscope::native::HWY_NAMESPACE {

/// The level of a sample that is left out.
constexpr int noLevel = scopeLevels;

template <class T>
void findLevels(const ScopePass& pass, const T* HWY_RESTRICT samples, int count, std::uint16_t* HWY_RESTRICT levels,
                Strays& strays) {
    const float nodata = comparableNodata(pass.nodata, pass.image.type());
    const bool nanIsNodata = pass.nodata && std::isnan(*pass.nodata);
    const auto white = static_cast<float>(pass.white);
    const float scale = pass.scale();
    const double perValue = 1 / (pass.white + 1);
    unsigned missing = 0;
    unsigned leftOut = 0;
    unsigned below = 0;
    unsigned above = 0;
    for (int index = 0; index < count; ++index) {
        const float sample = samples[index];
        const bool isNodata = (sample == nodata) | (nanIsNodata & (sample != sample));
        const bool counted = !isNodata & (std::abs(sample) <= FLT_MAX);
        missing += unsigned{isNodata};
        leftOut += unsigned{!counted};
        below += unsigned{counted} & unsigned{sample < 0};
        above += unsigned{counted} & unsigned{sample > white};
        int level = 0;
        if constexpr (std::is_integral_v<T>) {
            // The half keeps the product clear of whole numbers, so that its rounding cannot change the level.
            level = std::min(static_cast<int>((samples[index] * scopeLevels + 0.5) * perValue), scopeLevels - 1);
        } else {
            level = static_cast<int>(std::min(scopeLevels - 1.F, std::max(0.F, sample * scale)));
        }
        levels[index] = static_cast<std::uint16_t>(counted ? level : noLevel);
    }
    strays += {missing, leftOut - missing, below, above};
}

/// Calls `count(levels)` for each row of `part`. Plain bytes are their own levels.
template <class Count>
void forRowsOfLevels(const ScopePass& pass, const Region& part, Strays& strays, Count count) {
    const Image& image = pass.image;
    const int samples = part.width * image.channels();
    const bool plain = pass.isPlain();
    std::vector<std::uint16_t> levels(static_cast<std::size_t>(samples));
    withSampleType(image.type(), [&]<class T>(T) {
        const auto rowAt = [&](int y) { return image.row<T>(y) + std::ptrdiff_t{part.x} * image.channels(); };
        for (int y = part.y; y < part.bottom(); ++y) {
            // The processor does not foresee a jump from one short row to the next.
            constexpr int perLine = 64 / sizeof(T);
            const T* ahead = rowAt(std::min(y + 4, part.bottom() - 1));
            for (int index = 0; index < std::min(samples, 32 * perLine); index += perLine) {
                hwy::Prefetch(ahead + index);
            }
            const T* row = rowAt(y);
            if constexpr (sizeof(T) == 1) {
                if (plain) {
                    count(row);
                    continue;
                }
            } else if constexpr (sizeof(T) == 2) {
                if (plain) {
                    std::transform(row, row + samples, levels.begin(), [](T sample) { return T(sample >> 8U); });
                    count(levels.data());
                    continue;
                }
            }
            findLevels(pass, row, samples, levels.data(), strays);
            count(levels.data());
        }
    });
}

/// Goes through the band in tiles of a few columns, whose counters stay in the nearest cache.
template <int Channels>
void countColumns(const ScopePass& pass, const Region& band, SharedScope& total, Strays& strays) {
    constexpr int tileColumns = 24 / Channels;
    // With room for noLevel, and so that the same level of every table does not compete for one set of the cache.
    constexpr int tableSize = scopeLevels + 16;
    // Neighbouring pixels go to different copies, so that runs of one level do not wait for each other.
    constexpr int copySize = Channels * tableSize;
    std::vector<std::uint32_t> tables(std::size_t{2} * tileColumns * copySize);
    std::vector<std::uint32_t*> tableOf;

    for (int left = 0; left < band.width; left += static_cast<int>(tableOf.size())) {
        const int tile = pass.columnOf(left) / tileColumns;
        const int first = tile * tileColumns;
        tableOf.clear();
        for (int x = left; x < band.width && pass.columnOf(x) < first + tileColumns; ++x) {
            tableOf.push_back(tables.data() + std::ptrdiff_t{2 * (pass.columnOf(x) - first) + x % 2} * copySize);
        }
        const Region part{band.x + left, band.y, static_cast<int>(tableOf.size()), band.height};
        forRowsOfLevels(pass, part, strays, [&](const auto* HWY_RESTRICT levels) {
            const auto count = [levels, own = tableOf.data()](std::size_t x) {
                for (std::size_t channel = 0; channel < Channels; ++channel) {
                    ++own[x][channel * tableSize + levels[x * Channels + channel]];
                }
            };
            // The two halves take turns, so that still more counters are under way at once.
            const std::size_t half = tableOf.size() / 2;
#pragma GCC unroll 2
            for (std::size_t x = 0; x < half; ++x) {
                count(x);
                count(half + x);
            }
            if (tableOf.size() % 2 == 1) {
                count(2 * half);
            }
        });

        const std::scoped_lock lock(total.locks[static_cast<std::size_t>(tile) % total.locks.size()]);
        for (std::ptrdiff_t column = 0; column < std::min(tileColumns, pass.columns - first); ++column) {
            for (std::ptrdiff_t channel = 0; channel < Channels; ++channel) {
                std::uint32_t* HWY_RESTRICT own = tables.data() + 2 * column * copySize + channel * tableSize;
                std::uint32_t* HWY_RESTRICT sum =
                    total.counts.data() + (channel * pass.columns + first + column) * scopeLevels;
                for (int level = 0; level < scopeLevels; ++level) {
                    sum[level] += std::exchange(own[level], 0) + std::exchange(own[copySize + level], 0);
                }
            }
        }
    }
}

/// Returns how many pixels filled whole vectors. Their cells come in another order, which counting does not mind.
std::ptrdiff_t findCellsInVectors([[maybe_unused]] const std::uint8_t* levels, [[maybe_unused]] int pixels,
                                  [[maybe_unused]] std::uint32_t* cells) {
    std::ptrdiff_t x = 0;
#if HWY_TARGET != HWY_SCALAR
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::ScalableTag<std::int32_t> wide;
    const hn::RebindToUnsigned<decltype(wide)> ofCells;
    const hn::Repartition<std::uint8_t, decltype(wide)> bytes;
    const auto lanes = static_cast<std::ptrdiff_t>(hn::Lanes(wide));
    for (; x + 4 * lanes <= pixels; x += 4 * lanes) {
        hn::Vec<decltype(bytes)> reds, greens, blues;
        hn::LoadInterleaved3(bytes, levels + 3 * x, reds, greens, blues);
        for (int part = 0; part < 4; ++part) {
            const auto pick = [&](auto all) {
                return hn::And(hn::ShiftRightSame(hn::BitCast(wide, all), 8 * part), hn::Set(wide, 255));
            };
            // The weights of cbOf and crOf add up to zero, so each needs one multiplication.
            const auto chroma = [&, green = pick(greens)](auto own, auto other, int weight) {
                return hn::ShiftRight<16>(hn::ShiftLeft<15>(own - green) + hn::Set(wide, weight) * (green - other) +
                                          hn::Set(wide, 8388608));
            };
            const auto cb = chroma(pick(blues), pick(reds), 7509);
            const auto cr = chroma(pick(reds), pick(blues), 3005);
            hn::StoreU(hn::BitCast(ofCells, hn::ShiftLeft<8>(cr) + cb), ofCells, cells + x + part * lanes);
        }
    }
#endif
    return x;
}

/// What is left out goes to the cell after the last.
template <int Channels, class T>
void findCells(const T* HWY_RESTRICT levels, int pixels, std::uint32_t* HWY_RESTRICT cells) {
    std::ptrdiff_t x = 0;
    if constexpr (Channels == 3 && sizeof(T) == 1) {
        x = findCellsInVectors(levels, pixels, cells);
    }
    for (; x < pixels; ++x) {
        const int red = levels[Channels * x];
        const int green = levels[Channels * x + Channels / 2];
        const int blue = levels[Channels * x + Channels - 1];
        const int cell = crOf(red, green, blue) * scopeLevels + cbOf(red, green, blue);
        const bool leftOut = sizeof(T) > 1 && (red | green | blue) >= noLevel;
        cells[x] = static_cast<std::uint32_t>(leftOut ? scopeLevels * scopeLevels : cell);
    }
}

template <int Channels>
void countColours(const ScopePass& pass, const Region& band, ScopeCounts& pairs, Strays& strays) {
    pairs.resize(2 * (pass.cells() + 1));
    forRowsOfLevels(pass, band, strays, [&, counters = pairs.data()](const auto* levels) {
        constexpr int piece = 256;
        std::array<std::uint32_t, piece> cells;
        for (int left = 0; left < band.width; left += piece) {
            const int pixels = std::min(piece, band.width - left);
            findCells<Channels>(levels + std::ptrdiff_t{left} * Channels, pixels, cells.data());
#pragma GCC unroll 8
            for (std::size_t x = 0; x < static_cast<std::size_t>(pixels); ++x) {
                ++counters[2 * std::size_t{cells[x]} + x % 2];
            }
        }
    });
    pairs.resize(2 * pass.cells());
}

void countWaveformOn(const ScopePass& pass, const Region& band, SharedScope& total, Strays& strays) {
    (pass.image.channels() == 1 ? countColumns<1> : countColumns<3>)(pass, band, total, strays);
}

void countChromaOn(const ScopePass& pass, const Region& band, ScopeCounts& pairs, Strays& strays) {
    (pass.image.channels() == 1 ? countColours<1> : countColours<3>)(pass, band, pairs, strays);
}

} // namespace pixelscope::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pixelscope::native {

HWY_EXPORT(countWaveformOn);
HWY_EXPORT(countChromaOn);

void countWaveform(const ScopePass& pass, const Region& band, SharedScope& total, Strays& strays) {
    HWY_DYNAMIC_DISPATCH(countWaveformOn)(pass, band, total, strays);
}

void countChroma(const ScopePass& pass, const Region& band, ScopeCounts& pairs, Strays& strays) {
    HWY_DYNAMIC_DISPATCH(countChromaOn)(pass, band, pairs, strays);
}

} // namespace pixelscope::native
#endif
