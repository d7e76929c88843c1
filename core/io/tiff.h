#pragma once

#include "core/io/descriptions.h"
#include "core/io/formats.h"

#include <cmath>

#include <tiffio.h>

namespace pixelscope::io {

/// Where a page lies in a TIFF file.
struct TiffPage {
    std::uint64_t directory = 0;
    std::uint64_t pixelShift = 0; ///< how far its pixels lie behind those that the directory points to
};

/// The pages of a TIFF file, and what holds for all of them. Previews, pyramid levels and masks are no pages.
class TiffFile {
public:
    /// Refuses camera RAW, whose pages are previews.
    explicit TiffFile(const ByteSource& bytes);

    /// Counted from 1.
    TiffPage page(int number) const;

    const ByteSource& source;
    TiffDirectory first;
    QString imageJ; ///< the description that ImageJ gives the whole file
    Axes axes;
    PageHeader shared; ///< what the first directory says about every page
    Messages notices;
    bool cutOff = false;

private:
    TiffContents survey();
    void findBarePlanes(TiffContents& contents);
    void describe(const QString& description, const TiffContents& contents);

    std::vector<std::uint64_t> directories_; ///< of the pages
    std::uint64_t barePlaneBytes_ = 0;       ///< where all pages follow those of one directory
    bool besideReducedCopies_ = false;
    bool listBreaksOff_ = false;
};

/// A libtiff handle on our own input, for one thread at a time. Failures are FileFaults.
class TiffHandle {
public:
    /// A `mapping` lets libtiff decode a huge strip without a copy of it in memory.
    TiffHandle(const ByteSource& source, const TiffPage& page, const Mapping* mapping = nullptr);
    TiffHandle(const TiffHandle&) = delete;

    TIFF* get() const { return tiff_.get(); }

    /// The value of a tag, or its default, or `fallback`. `T` must be just the type that libtiff gives it.
    template <class T>
    T field(std::uint32_t tag, T fallback = {}) const {
        TIFFGetFieldDefaulted(get(), tag, &fallback);
        return fallback;
    }

    /// Throws if a call has failed, and also if libtiff has complained and carried on with made-up pixels.
    void check(bool succeeded);

private:
    void open();
    static tmsize_t read(void* handle, void* bytes, tmsize_t count) noexcept;
    template <bool IsError>
    static int complain(TIFF*, void* handle, const char*, const char* format, va_list arguments) noexcept;

    const ByteSource& source_;
    std::uint64_t position_ = 0;
    std::uint64_t shift_ = 0;
    const Mapping* mapping_ = nullptr;
    std::exception_ptr failure_;
    QString complaint_;
    std::unique_ptr<TIFF, decltype(&TIFFCleanup)> tiff_{nullptr, TIFFCleanup};
};

/// How a TIFF file stores one sample, and how that becomes one of our three types.
class TiffSamples {
public:
    /// From the SampleFormat and BitsPerSample tags, and ImageJ's description if any. Throws FileFault.
    TiffSamples(int format, int bits, const QString& imageJ);

    int bits() const { return bits_; }
    SampleType type() const {
        return kind_ != Kind::Unsigned || bits_ > 16 ? SampleType::F32 : bits_ > 8 ? SampleType::U16 : SampleType::U8;
    }
    int maxValue() const { return type() == SampleType::F32 ? 1 : (1 << bits_) - 1; }

    /// Whether libtiff delivers them as type() already.
    bool isNative() const {
        return kind_ == Kind::Float ? bits_ == 32 : kind_ == Kind::Unsigned && (bits_ == 8 || bits_ == 16);
    }

    /// Such as "i16" or "f64".
    QString name() const {
        return (kind_ == Kind::Float ? "f" : kind_ == Kind::Unsigned ? "u" : "i") + QString::number(bits_);
    }

    /// The sum of a value and its inverse.
    double inversionSum() const {
        return kind_ == Kind::Float ? 1 : kind_ == Kind::Unsigned ? std::ldexp(1.0, bits_) - 1 : -1;
    }

    /// Converts samples that are not native. `nodata` is as in narrowToFloat.
    Narrowing convert(const std::byte* from, std::byte* to, std::size_t count, double nodata) const;

    /// `count` samples of that value, as libtiff would deliver them. Empty if no sample can have it.
    std::vector<std::byte> rowOf(double value, std::size_t count) const;

private:
    enum class Kind { Unsigned, Signed, Float, Offset }; ///< Offset: ImageJ's signed 16 bits, stored 32,768 higher

    std::optional<std::uint64_t> wordOf(double value) const;

    Kind kind_;
    int bits_;
};

/// What the bands of a TIFF page mean, and how a row of them becomes grey or RGB, and alpha.
class TiffPixels {
public:
    enum class Model { Plain, Inverted, Palette, Cmyk, Lab, Xyz, YCbCr };

    /// Throws FileFault for what it cannot convert.
    TiffPixels(const TiffHandle& tiff, const QString& imageJ, Bands wanted);

    Model model() const { return model_; }
    const TiffSamples& samples() const { return samples_; }
    int channels() const { return channels_; }
    SampleType type() const { return model_ == Model::Palette ? SampleType::U8 : samples_.type(); }
    int maxValue() const { return model_ == Model::Palette || isStretched() ? 255 : samples_.maxValue(); }
    bool hasAlpha() const { return used_.size() > colourBands_; }
    bool hasDisplayTable() const { return hasDisplayTable_; } ///< which is not applied
    bool isPremultiplied() const { return premultiplied_; }
    /// Whether Bands::All reads the bands as they are stored, and not as colours.
    bool hasOtherBands() const { return hasOtherBands_; }
    int bandsLeftOut() const { return static_cast<int>(bands_ - used_.size()); }

    /// The name of the colour model that is converted to RGB, or empty.
    QString convertedModel() const {
        return QStringList{"", "", "", "CMYK", "CIELAB", "LogLuv", "YCbCr"}.at(static_cast<int>(model_));
    }

    /// The planes that convert() needs, in its order.
    std::vector<std::uint16_t> planes() const { return planar_ ? used_ : std::vector<std::uint16_t>{0}; }

    /// The size of a row of one plane.
    std::size_t storedRowBytes(int width) const {
        return ceilDiv<std::size_t>((planar_ ? 1 : bands_) * static_cast<std::size_t>(width * samples_.bits()), 8);
    }

    /// Whether a stored row is a row of our image as it is.
    bool needsNoConversion() const {
        return model_ == Model::Plain && samples_.isNative() && !planar_ && bands_ == colourBands_;
    }

    /// Takes a stored row from each plane. `nodata` is as in narrowToFloat. Not for YCbCr.
    Narrowing convert(std::span<const std::byte* const> rows, int width, double nodata, RowTarget to,
                      std::vector<std::byte>& scratch) const;

private:
    /// The first samples of the bands in use, and how many samples lie from one pixel to the next.
    template <class T>
    struct BandRows {
        std::array<const T*, maxBands> first;
        std::size_t step;
    };

    bool isStretched() const {
        return !hasDisplayTable_ && colourBands_ == 1 && samples_.type() == SampleType::U8 && 4 % samples_.bits() == 0;
    }
    void chooseModel(const TiffHandle& tiff, std::size_t colourBands);
    void readPalette(const TiffHandle& tiff);

    template <class T>
    void convertColour(const BandRows<T>& bands, int width, T* to) const;
    template <class T>
    void convertAlpha(const BandRows<T>& bands, int width, std::byte* to) const;

    int photometric_;
    bool hasDisplayTable_;
    TiffSamples samples_;
    std::size_t bands_;
    bool planar_;
    bool premultiplied_ = false;
    bool hasOtherBands_ = false;
    Model model_ = Model::Plain;
    int channels_ = 1;
    std::size_t colourBands_ = 1;
    std::vector<std::uint16_t> used_; ///< the colour bands, then alpha
    Palette palette_;
};

} // namespace pixelscope::io
