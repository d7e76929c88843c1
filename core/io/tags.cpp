#include "core/io/tags.h"

#include <QRegularExpression>

#include <tiffio.h>

namespace pixelscope::io {

TiffDirectory TiffDirectory::first(const ByteSource& source) {
    const QByteArray mark = source.bytes(0, 2);
    const std::endian order = mark == "MM" ? std::endian::big : std::endian::little;
    const std::uint64_t version = source.number(2, 2, order);
    if ((mark != "MM" && mark != "II") || (version != TIFF_VERSION_CLASSIC && version != TIFF_VERSION_BIG)) {
        throw damagedFault("TIFF");
    }
    const int offsetBytes = version == TIFF_VERSION_BIG ? 8 : 4;
    return {source, order, offsetBytes, source.number(static_cast<std::uint64_t>(offsetBytes), offsetBytes, order)};
}

TiffDirectory::TiffDirectory(const ByteSource& source, std::endian order, int offsetBytes, std::uint64_t offset)
    : source_(&source), order_(order), offsetBytes_(offsetBytes), offset_(offset) {
    constexpr std::uint64_t headerBytes = 8;
    constexpr std::uint64_t mostEntries = 4096;
    const int countBytes = offsetBytes == 8 ? 8 : 2;
    const std::uint64_t count = source.number(offset, countBytes, order);
    if (offset < headerBytes || count > mostEntries) {
        throw damagedFault("IFD");
    }
    const std::uint64_t start = offset + static_cast<std::uint64_t>(countBytes);
    const std::uint64_t length = count * static_cast<std::uint64_t>(entryBytes());
    entries_ = source.bytes(start, length);
    if (source.holds(start + length, static_cast<std::uint64_t>(offsetBytes))) {
        nextOffset_ = source.number(start + length, offsetBytes, order);
    }
}

QByteArrayView TiffDirectory::entry(int tag) const {
    for (int index = 0; index < size(); ++index) {
        if (tagAt(index) == tag) {
            return entryAt(index);
        }
    }
    return {};
}

QByteArray TiffDirectory::bytes(int tag, std::uint64_t most, std::uint64_t first) const {
    const std::uint64_t values = count(tag);
    const std::uint64_t type = first < values ? numberFrom(entry(tag).sliced(2, 2), order_) : 0;
    const auto width =
        static_cast<std::uint64_t>(type <= TIFF_IFD8 ? TIFFDataWidth(static_cast<TIFFDataType>(type)) : 0);
    if (first >= values || width == 0) {
        return {};
    }
    const MemorySource inEntry(entry(tag).last(offsetBytes_));
    const bool fits = values <= inEntry.size() / width;
    const ByteSource& holder = fits ? inEntry : *source_;
    const std::uint64_t start = (fits ? 0 : inEntry.number(0, offsetBytes_, order_)) + first * width;
    const std::uint64_t length = std::min(values - first, most) * width;
    return holder.holds(start, length) ? holder.bytes(start, length) : QByteArray();
}

std::optional<std::uint64_t> TiffDirectory::numberAt(int tag, std::uint64_t index) const {
    const QByteArray value = bytes(tag, 1, index);
    return value.isEmpty() ? std::nullopt : std::optional(numberFrom(value, order_));
}

QString descriptionOf(const TiffDirectory& directory) {
    return QString::fromLatin1(directory.bytes(TIFFTAG_IMAGEDESCRIPTION, 4096).constData());
}

void noteTags(const TiffDirectory& directory, PageHeader& page) {
    const auto ratio = [&](int tag) {
        const QByteArray terms = directory.bytes(tag, 1);
        return static_cast<double>(numberFrom(terms.left(4), directory.order())) /
               static_cast<double>(std::max<std::uint64_t>(1, numberFrom(terms.mid(4), directory.order())));
    };
    const bool metric = directory.number(TIFFTAG_RESOLUTIONUNIT) == RESUNIT_CENTIMETER;
    page.noteDensity(ratio(TIFFTAG_XRESOLUTION), ratio(TIFFTAG_YRESOLUTION), metric ? 2.54 : 1);

    // tifffile describes every image by its shape.
    static const QRegularExpression saysNothing(QStringLiteral(R"(\A(\s*|\{"shape": \[[\d, ]*\]\})\z)"));
    if (const QString text = descriptionOf(directory); !text.contains(saysNothing)) {
        page.note(text.startsWith("ImageJ=") ? Metadata::ImageJ
                  : text.contains("<OME")    ? Metadata::Ome
                                             : Metadata::Text);
    }
    for (int index = 0; index < directory.size(); ++index) {
        const int tag = directory.tagAt(index);
        const auto isAny = [tag](auto... tags) { return ((tag == tags) || ...); };
        if (isAny(TIFFTAG_EXIFIFD, TIFFTAG_GPSIFD, TIFFTAG_MAKE, TIFFTAG_MODEL)) {
            page.note(Metadata::Exif);
        } else if (isAny(TIFFTAG_ARTIST, TIFFTAG_COPYRIGHT, TIFFTAG_DATETIME, TIFFTAG_DOCUMENTNAME, TIFFTAG_PAGENAME)) {
            page.note(Metadata::Text);
        } else if (isAny(TIFFTAG_XMLPACKET, TIFFTAG_RICHTIFFIPTC)) {
            page.note(tag == TIFFTAG_XMLPACKET ? Metadata::Xmp : Metadata::Iptc);
        } else if (isAny(33550, 33922, 34264, 34735, 34736, 34737, TIFFTAG_GDAL_METADATA, TIFFTAG_RPCCOEFFICIENT)) {
            page.note(Metadata::GeoTiff);
        } else if (tag > TIFFTAG_TILEDEPTH &&
                   !isAny(TIFFTAG_ICCPROFILE, TIFFTAG_GDAL_NODATA, TIFFTAG_LERC_PARAMETERS)) {
            page.note(isAny(50838, 50839) ? Metadata::ImageJ : Metadata::PrivateTags);
        }
    }
}

void readExif(QByteArrayView exif, PageHeader& page) {
    constexpr qsizetype prefixBytes = 6;
    const MemorySource source(exif.size() >= prefixBytes && exif.startsWith("Exif") ? exif.sliced(prefixBytes) : exif);
    try {
        const TiffDirectory directory = TiffDirectory::first(source);
        page.orientation = Orientation::fromTag(directory.number(TIFFTAG_ORIENTATION));
        noteTags(directory, page);
    } catch (const FileFault&) {
        return;
    }
}

int furtherImagesIn(QByteArrayView multiPictureIndex) {
    constexpr int imageListTag = 0xB002;
    constexpr qsizetype recordBytes = 16;
    constexpr std::uint64_t previewClass = 1;
    const MemorySource source(multiPictureIndex);
    try {
        const TiffDirectory index = TiffDirectory::first(source);
        const QByteArray records = index.bytes(imageListTag, source.size());
        int count = 0;
        for (qsizetype at = recordBytes; at + recordBytes <= records.size(); at += recordBytes) {
            count += (numberFrom(records.mid(at, 4), index.order()) >> 16 & 0xFF) != previewClass ? 1 : 0;
        }
        return count;
    } catch (const FileFault&) {
        return 0;
    }
}

} // namespace pixelscope::io
