#pragma once

#include "core/io/jpeg.h"

namespace pixelscope::test {

/// All that comes of decoding a JPEG.
struct JpegOutcome {
    /// Decodes `rows` at a time, and takes the first stage of each band before the second of the one above it.
    JpegOutcome(QByteArrayView bytes, const io::JpegSplit& split, int rows, Bands bands = Bands::Colours) {
        try {
            const io::MemorySource source(bytes);
            const std::unique_ptr<io::JpegDecoder> decoder = io::JpegDecoder::open(source, bands, split);
            const Layout& layout = decoder->header().layout;
            if (constexpr std::size_t mostBytes = 1 << 20; layout.bytes() > mostBytes) {
                return;
            }
            io::Canvases whole(layout, false);
            const auto band = [&](int y) {
                return whole.block(layout.bounds().intersected({0, y, layout.width, rows}), {});
            };
            decoder->decode(band(0), 0);
            for (int y = 0; y < layout.height; y += rows) {
                if (y + rows < layout.height) {
                    decoder->decode(band(y + rows), 0);
                }
                decoder->complete(band(y), 0);
            }
            image = whole.colour.image();
            words = english(decoder->notices());
            wasSplit = decoder->isSplit();
        } catch (const io::FileFault& fault) {
            words = english({fault.message()});
        }
    }

    bool agreesWith(const JpegOutcome& other) const { return image == other.image && words == other.words; }

    std::optional<Image> image;
    QStringList words; ///< the notices, or the refusal
    bool wasSplit = false;
};

} // namespace pixelscope::test
