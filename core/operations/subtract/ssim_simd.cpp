#include "core/operations/subtract/ssim.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/operations/subtract/ssim_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pixelscope::native::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t window = 2 * ssimReach + 1;
/// Samples across a tile: whole pixels and whole vectors, and few enough for a window's rows to stay in the cache.
constexpr std::size_t tileSamples = 72;
/// Short enough for the images' rows to stay in the cache from one tile to the next.
constexpr int tileRows = 96;

/// Of a, b, a² + b² and a·b.
template <std::size_t Samples>
struct alignas(64) Planes {
    std::array<std::array<double, Samples>, 4> of;
};

/// `at(tap)` points at the values under that tap.
HWY_INLINE void blur(const auto& at, double* HWY_RESTRICT out) {
    const hn::ScalableTag<double> wide;
    for (std::size_t index = 0; index < tileSamples; index += hn::Lanes(wide)) {
        auto sum = hn::Mul(hn::Set(wide, ssimWeights[0]), hn::LoadU(wide, at(ssimReach) + index));
#pragma GCC unroll 5
        for (std::size_t step = ssimReach; step > 0; --step) {
            const auto pair =
                hn::Add(hn::LoadU(wide, at(ssimReach - step) + index), hn::LoadU(wide, at(ssimReach + step) + index));
            sum = hn::Add(sum, hn::Mul(hn::Set(wide, ssimWeights[step]), pair));
        }
        hn::Store(sum, wide, out + index);
    }
}

template <class T, std::size_t Channels>
void visitSsimTile(const SsimBand& band, const Region& tile, const ScoreVisitor& visit) {
    const std::size_t pitch = band.layout.rowSamples();
    const std::size_t start = static_cast<std::size_t>(tile.y - band.centres.y) * pitch +
                              static_cast<std::size_t>(tile.x - ssimReach) * Channels;
    const T* HWY_RESTRICT a = reinterpret_cast<const T*>(band.a) + start;
    const T* HWY_RESTRICT b = reinterpret_cast<const T*>(band.b) + start;
    const std::size_t samples = static_cast<std::size_t>(tile.width) * Channels;
    const double peak = band.peak;

    Planes<tileSamples + 32> terms{};
    std::array<Planes<tileSamples>, window> rows;
    Planes<tileSamples> means;
    std::array<double, tileSamples> scores;
    for (std::size_t y = 0; y < static_cast<std::size_t>(tile.height) + window - 1; ++y, a += pitch, b += pitch) {
        for (std::size_t index = 0; index < samples + (window - 1) * Channels; ++index) {
            const double first = a[index];
            const double second = b[index];
            terms.of[0][index] = first;
            terms.of[1][index] = second;
            terms.of[2][index] = first * first + second * second;
            terms.of[3][index] = first * second;
        }
        for (std::size_t plane = 0; plane < 4; ++plane) {
            blur([&](std::size_t tap) { return &terms.of[plane][tap * Channels]; }, rows[y % window].of[plane].data());
        }
        if (y + 1 < window) {
            continue;
        }
        std::array<const Planes<tileSamples>*, window> inOrder{};
        for (std::size_t tap = 0; tap < window; ++tap) {
            inOrder[tap] = &rows[(y + 1 + tap) % window];
        }
        for (std::size_t plane = 0; plane < 4; ++plane) {
            blur([&](std::size_t tap) { return inOrder[tap]->of[plane].data(); }, means.of[plane].data());
        }
        for (std::size_t index = 0; index < tileSamples; ++index) {
            scores[index] =
                ssimOfMeans(means.of[0][index], means.of[1][index], means.of[2][index], means.of[3][index], peak);
        }
        visit({tile.x, tile.y + static_cast<int>(y + 1 - window)}, {scores.data(), samples});
    }
}

void visitSsimOn(const SsimBand& band, const ScoreVisitor& visit) {
    const auto visitTile = withSampleType(band.layout.type, [&]<class T>(T) {
        return band.layout.channels == 1 ? &visitSsimTile<T, 1> : &visitSsimTile<T, 3>;
    });
    const int tileWidth = static_cast<int>(tileSamples) / band.layout.channels;
    for (int y = band.centres.y; y < band.centres.bottom(); y += tileRows) {
        for (int x = band.centres.x; x < band.centres.right(); x += tileWidth) {
            visitTile(band, Region{x, y, tileWidth, tileRows}.intersected(band.centres), visit);
        }
    }
}

} // namespace pixelscope::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pixelscope::native {

HWY_EXPORT(visitSsimOn);

void visitSsim(const SsimBand& band, const ScoreVisitor& visit) {
    HWY_DYNAMIC_DISPATCH(visitSsimOn)(band, visit);
}

} // namespace pixelscope::native
#endif
