#pragma once

#include "core/io/palette.h"
#include "core/io/tiff_handle.h"
#include "core/io/tiff_samples.h"

namespace pixelscope::io {

/// What the bands of a TIFF page mean, and how a row of them becomes grey or RGB, and alpha.
class TiffPixels {
public:
    enum class Model { Plain, Inverted, Palette, Cmyk, Lab, Xyz, YCbCr };

    /// Throws FileFault for what it cannot convert.
    explicit TiffPixels(const TiffHandle& tiff);

    Model model() const { return model_; }
    const TiffSamples& samples() const { return samples_; }
    int channels() const { return channels_; }
    SampleType type() const { return model_ == Model::Palette ? SampleType::U8 : samples_.type(); }
    int maxValue() const { return model_ == Model::Palette || isStretched() ? 255 : samples_.maxValue(); }
    bool hasAlpha() const { return used_.size() > colourBands_; }
    int bandsLeftOut() const { return static_cast<int>(bands_ - used_.size()); }

    /// The name of the colour model that is converted to RGB, or empty.
    QString convertedModel() const;

    /// The planes that convert() needs, in its order.
    std::vector<std::uint16_t> planes() const { return planar_ ? used_ : std::vector<std::uint16_t>{0}; }

    /// The size of a row of one plane.
    std::size_t storedRowBytes(int width) const {
        return ceilDiv<std::size_t>((planar_ ? 1 : bands_) * static_cast<std::size_t>(width * samples_.bits()), 8);
    }

    /// Whether a stored row is a row of our image as it is.
    bool needsNoConversion() const;

    /// Takes a stored row from each plane. Returns whether every value kept its precision. Not for YCbCr.
    bool convert(std::span<const std::byte* const> rows, int width, RowTarget to,
                 std::vector<std::byte>& scratch) const;

private:
    /// The first samples of the bands in use, and how many samples lie from one pixel to the next.
    template <class T>
    struct Bands {
        std::array<const T*, 5> first;
        std::size_t step;
    };

    bool isStretched() const {
        return colourBands_ == 1 && samples_.type() == SampleType::U8 && 4 % samples_.bits() == 0;
    }
    void chooseModel(const TiffHandle& tiff, std::size_t colourBands);
    void readPalette(const TiffHandle& tiff);

    template <class T>
    void convertColour(const Bands<T>& bands, int width, T* to) const;
    template <class T>
    void convertAlpha(const Bands<T>& bands, int width, std::byte* to) const;

    int photometric_;
    TiffSamples samples_;
    std::size_t bands_;
    bool planar_;
    Model model_ = Model::Plain;
    int channels_ = 1;
    std::size_t colourBands_ = 1;
    std::vector<std::uint16_t> used_; ///< the colour bands, then alpha
    Palette palette_;
};

} // namespace pixelscope::io
