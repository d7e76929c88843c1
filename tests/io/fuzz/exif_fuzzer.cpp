#include "core/io/tags.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArrayView bytes(data, static_cast<qsizetype>(size));
    pixelscope::io::PageHeader page;
    pixelscope::io::readExif(bytes, page);
    pixelscope::io::furtherImagesIn(bytes);
    pixelscope::io::profileDescription(bytes.toByteArray());
    return 0;
}
