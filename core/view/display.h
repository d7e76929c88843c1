#pragma once

#include "core/image/stack.h"
#include "core/view/colour.h"

#include <array>

namespace pixelscope {

/// The stored values that are shown as black and as white.
struct DisplayRange {
    double low = 0;
    double high = 255;
    bool operator==(const DisplayRange&) const = default;
};

enum class ColourMap { None, Heat, Diverging };

/// One channel's part in a composite.
struct ChannelLook {
    std::uint32_t colour = 0xFFFFFF; ///< 0xRRGGBB
    bool shown = true;
    std::optional<DisplayRange> range = {}; ///< once the channel has been read
    bool operator==(const ChannelLook&) const = default;
};

/// In the colours that the channels' names suggest, or else in ImageJ's. Of many channels, the first three show.
std::vector<ChannelLook> defaultLooks(const Axes& axes);

/// How samples become colours on a screen. It never changes the data.
struct Display {
    DisplayRange range = {};
    std::optional<int> channel = {}; ///< shown alone, as grey
    ColourMap map = ColourMap::None;
    bool markClipped = false;
    /// Of a grey stack with several channels, where `range` is that of the channel in hand.
    std::vector<ChannelLook> looks = {};
    bool composite = true;
    double gamma = 1; ///< a place in the range is raised to one over it
    std::shared_ptr<const ColourTransform> colours = {};
    bool storedValues = false; ///< without the gamma and the colours

    bool appliesGamma() const { return gamma != 1 && !storedValues && map == ColourMap::None; }
    bool appliesColours() const { return colours && !storedValues && map == ColourMap::None && !channel; }
    /// A heat map is of one channel.
    bool showsComposite() const { return composite && !looks.empty() && map == ColourMap::None; }
    bool operator==(const Display&) const = default;
};

DisplayRange fullRange(const Layout& layout);

/// Leaves out missing samples, and the most extreme thousandth at each end. A large image is judged by a subset.
DisplayRange autoRange(const Picture& picture);

/// For a difference whose "none" is `zero`: from there up, or evenly about it. Only samples that differ count.
DisplayRange autoRange(const Picture& picture, double zero, bool twoSided);

/// Whether the full range would show such values too dark or not at all: 12-bit data in 16 bits, or floats beyond 0..1.
bool needsAutoRange(const Layout& layout, const DisplayRange& automatic);

/// 0xAARRGGBB, from the low end of the range to the high.
using Palette = std::array<std::uint32_t, 256>;
Palette paletteOf(ColourMap map);

/// A pixel's stored values, one per channel.
QStringList valueTexts(const Image& image, Point at);

/// "x 120  y 88   R 201  G 77  B 12", with alpha and the place in real units where there are any.
QString readout(const Picture& picture, Point at, const QString& channel = {});

} // namespace pixelscope
