#include "core/io/exif.h"

#include "core/io/file_fault.h"
#include "core/io/tiff_directory.h"

#include <tiff.h>

namespace pixelscope::io {

Orientation exifOrientation(QByteArrayView exif) {
    constexpr qsizetype prefixBytes = 6;
    const MemorySource source(exif.size() >= prefixBytes && exif.startsWith("Exif") ? exif.sliced(prefixBytes) : exif);
    try {
        return Orientation::fromTag(TiffDirectory::first(source).number(TIFFTAG_ORIENTATION));
    } catch (const FileFault&) {
        return {};
    }
}

bool listsFurtherImages(QByteArrayView multiPictureIndex) {
    constexpr int imageListTag = 0xB002;
    constexpr qsizetype recordBytes = 16;
    constexpr std::uint64_t previewClass = 1;
    const MemorySource source(multiPictureIndex);
    try {
        const TiffDirectory index = TiffDirectory::first(source);
        const QByteArray records = index.bytes(imageListTag, source.size());
        for (qsizetype at = recordBytes; at + recordBytes <= records.size(); at += recordBytes) {
            if ((numberFrom(records.mid(at, 4), index.order()) >> 16 & 0xFF) != previewClass) {
                return true;
            }
        }
        return false;
    } catch (const FileFault&) {
        return false;
    }
}

} // namespace pixelscope::io
