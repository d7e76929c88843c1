#pragma once

#include "core/io/decoder.h"
#include "core/io/save.h"

namespace pixelscope::io {

/// What to write. The picture has only such parts as the format holds.
struct WriteJob {
    Picture picture;
    int maxValue; ///< no sample is greater; an alpha sample of this value is opaque
    SaveOptions options;
    Progress progress;
    Axes axes = {};                    ///< of the stack whose page it is
    bool asOme = false;                ///< a TIFF is described by OME-XML
    const RowSource* source = nullptr; ///< of the samples, which the picture then lacks

    const Layout& layout() const { return picture.image.layout(); }
    int bands() const { return layout().channels + (picture.alpha ? 1 : 0); }
    std::size_t pixelBytes() const { return static_cast<std::size_t>(bands()) * sampleBytes(layout().type); }
    std::size_t rowBytes() const { return pixelBytes() * static_cast<std::size_t>(layout().width); }

    /// Copies a row, with each pixel's alpha after its colour.
    void copyRow(int y, std::byte* to) const;

    /// Puts copied samples of 16 bits in big-endian order.
    void toBigEndian(std::span<std::byte> samples) const {
        swapBigEndian16(samples.data(), samples.data(), layout().type == SampleType::U16 ? samples.size() / 2 : 0);
    }

    /// Gets the rows of a band one after the other, as copyRow gives them and valid only during the call. Returns the
    /// step that writes what it has made of them.
    using BandEncoder = std::function<std::function<void()>(const Region& band, std::span<const std::byte> samples)>;

    /// Encodes bands of `rows` on every core, runs their steps one at a time from the top down, and reports progress.
    void encodeBands(int rows, const BandEncoder& encode) const;

    /// Copies the rows in bands of `rows`, and hands each band over with its index, in order.
    void forEachBand(int rows, const std::function<void(int index, std::span<std::byte> band)>& write) const;
};

/// How a format is written, and what it holds.
struct Saving {
    enum Part {
        Exact = 1,
        Alpha = 2,
        Profile = 4,
        MaxValue = 8,
        Nodata = 16,
        Premultiplied = 32,
        Calibration = 64,
        PngColour = 128,
        Stacks = 256,
        Streams = 512, ///< `write` gets its samples from encodeBands or forEachBand alone
        OnlyFloats = 1024
    };

    bool holds(Part part) const { return (parts & part) != 0; }

    void (*write)(const WriteJob&, const OutputFile&) = nullptr;
    const char* extensions = ""; ///< the usual one first
    SampleType widestType = SampleType::U8;
    int mostChannels = 3;
    int longestSide = maxSide;
    int parts = 0;
};

struct Format {
    const char* name;
    const char* signature;                      ///< a regular expression for the first bytes
    Pages (*open)(const ByteSource&) = nullptr; ///< without it or a codec, a file is refused by name
    const char* extensions = "";
    Saving saving = {};
    const char* codec = nullptr; ///< the module that reads it, in place of `open`
};

/// Of those that are saved, TIFF and PNG come first. One that cannot be read has only its name and signature.
std::span<const Format> formats();

/// As readableExtensions, with those of images that cannot be read.
QStringList imageExtensions();

/// The first format whose signature matches, or null.
const Format* formatOf(const ByteSource& source);

/// `source` must outlive them.
Pages findPages(const ByteSource& source);

Pages openBmp(const ByteSource& source);
Pages openGif(const ByteSource& source);
Pages openJpeg(const ByteSource& source);
Pages openNpy(const ByteSource& source);
Pages openPng(const ByteSource& source);
Pages openPnm(const ByteSource& source);
Pages openTiff(const ByteSource& source);
Pages openWebp(const ByteSource& source);

void writeExr(const WriteJob& job, const OutputFile& file);
void writeJpeg(const WriteJob& job, const OutputFile& file);
void writeNpy(const WriteJob& job, const OutputFile& file);
void writePng(const WriteJob& job, const OutputFile& file);
void writePnm(const WriteJob& job, const OutputFile& file);
void writeTiff(const WriteJob& job, const OutputFile& file);

} // namespace pixelscope::io
