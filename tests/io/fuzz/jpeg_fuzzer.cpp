// Decodes a JPEG in many strips and chunks, and stops where the outcome is not that of libjpeg alone.

#include "tests/io/jpeg_outcome.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using pixelscope::test::JpegOutcome;
    const QByteArrayView bytes(data, static_cast<qsizetype>(size));
    const JpegOutcome split(bytes, {.strips = 3, .chunkBytes = 1 + size % 97}, 1 + static_cast<int>(size % 23));
    if (!split.agreesWith(JpegOutcome(bytes, {}, 64))) {
        std::abort();
    }
    return 0;
}
