#pragma once

#include "core/operations/scope/scope.h"

#include <mutex>

namespace pixelscope {

/// What the loops of a scope's pass share. The image is grey or RGB.
struct ScopePass {
    Image image;
    Region region;
    bool chroma;
    int columns;
    double white; ///< a whole number for integer samples, and a float for floats
    std::optional<double> nodata;

    std::size_t cells() const {
        return static_cast<std::size_t>(chroma ? scopeLevels : image.channels() * columns) * scopeLevels;
    }
    /// Floats are multiplied by this.
    float scale() const { return static_cast<float>(scopeLevels / white); }
    /// Whether every sample is counted, by its top byte.
    bool isPlain() const { return image.type() != SampleType::F32 && white == fullScale(image.type()) && !nodata; }
    /// Of a pixel, counted from the region's left edge.
    int columnOf(int x) const { return static_cast<int>(std::int64_t{x} * columns / region.width); }
};

/// Adds a band to `counts`, which may start empty.
void launchScope(Launcher& launcher, const ScopePass& pass, const Region& band, ScopeCounts& counts, Strays& strays);

namespace native {

/// A waveform is too large for each thread to have its own, so they add to this one, a few columns at a time.
struct SharedScope {
    ScopeCounts& counts;
    std::array<std::mutex, 64> locks = {};
};

void countWaveform(const ScopePass& pass, const Region& band, SharedScope& total, Strays& strays);

/// Adds to one thread's `pairs`, which starts empty. Each cell has two counters there, side by side.
void countChroma(const ScopePass& pass, const Region& band, ScopeCounts& pairs, Strays& strays);

} // namespace native
} // namespace pixelscope
