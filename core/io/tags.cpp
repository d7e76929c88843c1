#include "core/io/tags.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <tiffio.h>

namespace pixelscope::io {
namespace {

Shot shotOf(const TiffDirectory& directory) {
    Shot shot{directory.text(TIFFTAG_MAKE), directory.text(TIFFTAG_MODEL)};
    if (const std::optional<TiffDirectory> exif = directory.ifAnyAt(directory.number(TIFFTAG_EXIFIFD))) {
        static const QRegularExpression day(QStringLiteral(R"(\A(\d{4}):(\d\d):)"));
        shot.lens = exif->text(EXIFTAG_LENSMODEL);
        shot.taken = exif->text(EXIFTAG_DATETIMEORIGINAL).replace(day, R"(\1-\2-)");
        shot.seconds = exif->ratio(EXIFTAG_EXPOSURETIME);
        shot.fNumber = exif->ratio(EXIFTAG_FNUMBER);
        shot.iso = static_cast<double>(exif->number(EXIFTAG_ISOSPEEDRATINGS));
        shot.focalLength = exif->ratio(EXIFTAG_FOCALLENGTH);
    }
    return shot;
}

} // namespace

std::vector<ExifField> exifFieldsOf(const Shot& shot) {
    std::vector<ExifField> fields;
    const auto add = [&](const char* name, const QString& title, const QString& value) {
        if (!value.trimmed().isEmpty()) {
            fields.push_back({name, title, value.trimmed()});
        }
    };
    const auto filled = [](const char* pattern, double value) {
        return value > 0 ? QString(pattern).arg(value, 0, 'g', 5) : QString();
    };
    add("Make", Tr::tr("Camera maker"), shot.maker);
    add("Model", Tr::tr("Camera"), shot.camera);
    add("LensModel", Tr::tr("Lens"), shot.lens);
    add("DateTimeOriginal", Tr::tr("Taken"), shot.taken);
    add("ExposureTime", Tr::tr("Exposure"),
        shot.seconds > 0 && shot.seconds <= 0.25 ? QStringLiteral("1/%1 s").arg(1 / shot.seconds, 0, 'f', 0)
                                                 : filled("%1 s", shot.seconds));
    add("FNumber", Tr::tr("Aperture"), filled("f/%1", std::round(10 * shot.fNumber) / 10));
    add("PhotographicSensitivity", "ISO", filled("%1", shot.iso));
    add("FocalLength", Tr::tr("Focal length"), filled("%1 mm", shot.focalLength));
    return fields;
}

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

TiffDirectory TiffDirectory::reversed() const {
    TiffDirectory other = *this;
    other.entries_.clear();
    for (int index = size() - 1; index >= 0; --index) {
        other.entries_.append(entryAt(index));
    }
    return other;
}

std::optional<TiffDirectory> TiffDirectory::ifAnyAt(std::uint64_t offset) const {
    try {
        return offset != 0 ? std::optional(at(offset)) : std::nullopt;
    } catch (const FileFault&) {
        return std::nullopt;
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

double TiffDirectory::ratio(int tag) const {
    const QByteArray terms = bytes(tag, 1);
    const std::uint64_t divisor = terms.size() > 4 ? numberFrom(terms.mid(4), order_) : 1;
    return divisor != 0 ? static_cast<double>(numberFrom(terms.left(4), order_)) / static_cast<double>(divisor) : 0;
}

QString TiffDirectory::text(int tag, std::uint64_t mostBytes) const {
    const QByteArray stored = bytes(tag, mostBytes);
    const QByteArrayView start(stored.constData());
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString decoded = utf8(start);
    return utf8.hasError() ? QString::fromLatin1(start) : decoded;
}

Density densityOf(const TiffDirectory& directory) {
    const std::uint64_t unit = directory.numberAt(TIFFTAG_RESOLUTIONUNIT, 0).value_or(RESUNIT_INCH);
    const double across = directory.ratio(TIFFTAG_XRESOLUTION);
    return {across, directory.has(TIFFTAG_YRESOLUTION) ? directory.ratio(TIFFTAG_YRESOLUTION) : across,
            unit == RESUNIT_INCH         ? Density::Unit::Inch
            : unit == RESUNIT_CENTIMETER ? Density::Unit::Centimetre
                                         : Density::Unit::None};
}

void noteTags(const TiffDirectory& directory, PageHeader& page) {
    if (page.exif.empty()) {
        page.exif = exifFieldsOf(shotOf(directory));
    }
    // tifffile describes every image by its shape.
    static const QRegularExpression saysNothing(
        QStringLiteral(R"(\A(\s*|\{"shape": \[[\d, ]*\](, "axes": "\w*")?\})\z)"));
    if (const QString text = directory.text(TIFFTAG_IMAGEDESCRIPTION);
        !text.contains(saysNothing) && !isImageJDescription(text) && !isOmeXml(text)) {
        page.note(Metadata::Text);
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
        } else if (tag > TIFFTAG_TILEDEPTH && !isAny(TIFFTAG_ICCPROFILE, TIFFTAG_GDAL_NODATA, TIFFTAG_LERC_PARAMETERS,
                                                     imageJLengthsTag, imageJDataTag)) {
            page.note(Metadata::PrivateTags);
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

QString profileDescription(const QByteArray& profile) {
    const auto number = [](const QByteArray& bytes, qsizetype at) {
        return static_cast<qsizetype>(numberFrom(bytes.mid(at, 4), std::endian::big));
    };
    constexpr qsizetype table = 132;
    constexpr qsizetype entryBytes = 12;
    QString name;
    const qsizetype end = std::min(profile.size(), table + entryBytes * number(profile, table - 4));
    for (qsizetype at = table; at < end && name.isEmpty(); at += entryBytes) {
        if (profile.mid(at, 4) == "desc") {
            const QByteArray tag = profile.mid(number(profile, at + 4), number(profile, at + 8));
            // Version 4 lists the name in several languages; version 2 has it in ASCII.
            name = tag.startsWith("mluc")
                       ? QString(QStringDecoder(QStringDecoder::Utf16BE)(tag.mid(number(tag, 24), number(tag, 20))))
                       : QString::fromLatin1(tag.mid(12, number(tag, 8)));
            name = name.section(QChar(0), 0, 0).simplified();
        }
    }
    return name.isEmpty() && !profile.isEmpty() ? QStringLiteral("ICC") : name;
}

} // namespace pixelscope::io
