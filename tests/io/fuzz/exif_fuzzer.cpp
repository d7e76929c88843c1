#include "core/io/exif.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArrayView bytes(data, static_cast<qsizetype>(size));
    pixelscope::io::exifOrientation(bytes);
    pixelscope::io::listsFurtherImages(bytes);
    return 0;
}
