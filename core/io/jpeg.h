#pragma once

#include "core/io/decoder.h"

namespace pixelscope::io {

/// How the decoding of a JPEG is shared among the cores. No sample, notice or refusal depends on it.
struct JpegSplit {
    int strips = 0; ///< with none, libjpeg does it all
    std::size_t chunkBytes = 0;
};

/// Decodes on every core as far as a file allows it, and leaves the rest to libjpeg alone.
class JpegDecoder : public Decoder {
public:
    /// Without a `split`, one is chosen for the image and the machine.
    static std::unique_ptr<JpegDecoder> open(const ByteSource& source, Bands bands,
                                             std::optional<JpegSplit> split = {});

    /// Whether strips have given every block so far.
    virtual bool isSplit() const = 0;
};

} // namespace pixelscope::io
