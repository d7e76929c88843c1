#pragma once

#include "core/devices/device.h"

namespace pixelscope {

enum class ScopeKind { Waveform, Parade, Vectorscope };

constexpr int scopeLevels = 256;
constexpr int maxScopeColumns = 16384;

struct ScopeOptions {
    ScopeKind kind = ScopeKind::Waveform;
    std::optional<Region> region = {};
    std::optional<int> columns = {};
    std::optional<double> white = {}; ///< the value at the top of the scale, if not the layout's maxValue
};

/// Samples that have no level of their own.
struct Strays {
    std::uint64_t nodata = 0;    ///< left out
    std::uint64_t nonFinite = 0; ///< left out
    std::uint64_t below = 0;     ///< counted at the lowest level
    std::uint64_t above = 0;     ///< counted at the highest

    Strays& operator+=(const Strays& more);
    bool operator==(const Strays&) const = default;
};

/// No cell can count more than an image's pixels.
using ScopeCounts = std::vector<std::uint32_t>;

struct Scope {
    ScopeKind kind;
    Layout layout;
    Region region;
    int columns; ///< 1 for a vectorscope
    double white;
    bool ofBands = false;
    ScopeCounts counts = {}; ///< [channel][column][level], or [cr][cb]
    Strays strays = {};

    bool isOfChroma() const { return kind == ScopeKind::Vectorscope; }
    /// The levels of a column of a waveform.
    std::span<const std::uint32_t, scopeLevels> levels(int channel, int column) const {
        return row(channel * columns + column);
    }
    std::span<const std::uint32_t, scopeLevels> row(int index) const {
        return std::span(counts).subspan(static_cast<std::size_t>(index) * scopeLevels).first<scopeLevels>();
    }

    bool operator==(const Scope&) const = default;
};

/// BT.709 at full range, of levels. Grey is at 128.
constexpr int cbOf(int red, int green, int blue) {
    return (-7509 * red - 25259 * green + 32768 * blue + 8388608) >> 16;
}

constexpr int crOf(int red, int green, int blue) {
    return (32768 * red - 29763 * green - 3005 * blue + 8388608) >> 16;
}

/// Throws InputError for a region outside the image, and for a vectorscope of bands.
Scope computeScope(Device& device, const Picture& picture, const ScopeOptions& options, const Progress& progress = {});

} // namespace pixelscope
