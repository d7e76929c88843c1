#include "core/io/qt_decoding.h"

#include "core/io/file_fault.h"
#include "core/io/rows.h"

#include <QBuffer>
#include <QImageReader>

namespace pixelscope::io {

QImage decodeWithQt(const QByteArray& file, const char* format, QSize expectedSize) {
    static std::once_flag unlimited;
    std::call_once(unlimited, [] { QImageReader::setAllocationLimit(0); });

    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    QImage image = reader.read();
    if (image.size() == expectedSize) {
        return image;
    }
    // Qt reports a lack of memory as bad data.
    if (QImage(expectedSize, QImage::Format_ARGB32).isNull()) {
        throw std::bad_alloc();
    }
    throw damagedFault(reader.errorString());
}

void copyFromQt(const QImage& image, int top, const Block& block) {
    const Region& region = block.region;
    // No format that these readers return is premultiplied, so this conversion keeps every value.
    const QImage band =
        image.copy(0, region.y - top, region.width, region.height).convertToFormat(QImage::Format_RGBA8888);
    if (band.isNull()) {
        throw std::bad_alloc();
    }
    const std::size_t colourBytes = block.colour->layout().pixelBytes();
    for (int y = 0; y < region.height; ++y) {
        const auto* const row = reinterpret_cast<const std::byte*>(band.constScanLine(y));
        const RowTarget to = block.at(0, region.y + y);
        copyStrided({row, 4}, {to.colour, colourBytes}, colourBytes, region.width);
        if (to.alpha != nullptr) {
            copyStrided({row + 3, 4}, {to.alpha, 1}, 1, region.width);
        }
    }
}

} // namespace pixelscope::io
