#pragma once

#include "core/io/jpeg.h"
#include "core/io/jpeg_scan.h"

#include <deque>

namespace pixelscope::io {

/// Decodes a JPEG on every core, as upright strips side by side. Each has a libjpeg decompressor of its own, which is
/// handed coefficients in the place of decoding them, so that every sample is libjpeg's.
class JpegStrips {
public:
    /// Takes some pixels of a row, as libjpeg gives them.
    using Store = std::function<void(std::span<const JSAMPLE> samples, int x, int y)>;

    /// Whether the file, whose header `jpeg` has read, is a single Huffman scan.
    static bool fit(const jpeg_decompress_struct& jpeg);

    /// `jpeg` has started to decompress, and its data lies at `offset`.
    JpegStrips(const ByteSource& source, std::uint64_t offset, const jpeg_decompress_struct& jpeg,
               const JpegSplit& split);
    ~JpegStrips();

    /// Finds the MCUs of the next rows, unless the data has departed from the standard by then.
    void prepare(const Region& rows);

    /// Decodes the next rows, beside prepare() for later ones. False if they could not be prepared.
    bool decode(const Region& rows, const Store& store);

private:
    class Strip;

    JpegScan scan_;
    int mcusPerRow_;
    int mcuHeight_; ///< in decoded rows
    std::vector<std::unique_ptr<Strip>> strips_;
    bool givenUp_ = false;
    std::mutex mutex_;
    std::deque<JpegScan::Mcus> prepared_;
};

} // namespace pixelscope::io
