#pragma once

#include "core/io/files.h"

#include <map>

namespace pixelscope::io {

/// Where the contents of a box lie in a file.
struct Box {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
};

/// The first top-level box of each type in an AVIF, HEIC, JPEG XL or JP2 file. Refuses a file that ends inside a box
/// of the image, which their libraries may not notice, or only once the memory is spent. Other bytes may trail.
inline std::map<QByteArray, Box> topLevelBoxes(const ByteSource& source) {
    std::map<QByteArray, Box> boxes;
    for (std::uint64_t at = 0; source.holds(at, 8);) {
        const QByteArray type = source.bytes(at + 4, 4);
        const std::uint64_t given = source.number(at, 4, std::endian::big);
        const std::uint64_t header = given == 1 && source.holds(at, 16) ? 16 : 8;
        const std::uint64_t size = header == 16 ? source.number(at + 8, 8, std::endian::big)
                                   : given == 0 ? source.size() - at
                                                : given;
        if (QByteArrayList{"ftyp", "meta", "moov", "mdat", "jp2h", "jp2c", "jxlc", "jxlp"}.contains(type)) {
            source.require(at, size);
        }
        if (size < header || !source.holds(at, size)) {
            break;
        }
        boxes.try_emplace(type, Box{at + header, size - header});
        at += size;
    }
    return boxes;
}

/// The EXIF data in a box or an item, which starts with the offset of its TIFF header.
inline QByteArray exifInBox(const QByteArray& contents) {
    return contents.mid(4 + static_cast<qsizetype>(numberFrom(contents.left(4), std::endian::big)));
}

} // namespace pixelscope::io
