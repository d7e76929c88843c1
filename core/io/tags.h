#pragma once

#include "core/io/decoder.h"

namespace pixelscope::io {

/// One list of tags in a TIFF structure, which is also what EXIF and MPF data are. Throws FileFault.
class TiffDirectory {
public:
    /// The directory that the header at the start of `source` points to.
    static TiffDirectory first(const ByteSource& source);

    /// Another directory of the same structure.
    TiffDirectory at(std::uint64_t offset) const { return {*source_, order_, offsetBytes_, offset}; }
    std::optional<TiffDirectory> ifAnyAt(std::uint64_t offset) const;
    /// Where a tag comes twice, the other one counts.
    TiffDirectory reversed() const;

    std::uint64_t offset() const { return offset_; }
    std::uint64_t nextOffset() const { return nextOffset_; } ///< 0 after the last
    std::endian order() const { return order_; }

    bool has(int tag) const { return !entry(tag).isEmpty(); }
    int size() const { return static_cast<int>(entries_.size() / entryBytes()); }
    int tagAt(int index) const { return static_cast<int>(numberFrom(entryAt(index).first(2), order_)); }

    std::uint64_t count(int tag) const { return has(tag) ? numberFrom(entry(tag).sliced(4, offsetBytes_), order_) : 0; }

    /// Up to `most` values of a tag, as they are stored. Empty if it is missing, or points outside the source.
    QByteArray bytes(int tag, std::uint64_t most, std::uint64_t first = 0) const;
    std::optional<std::uint64_t> numberAt(int tag, std::uint64_t index) const;
    std::uint64_t number(int tag) const { return numberAt(tag, 0).value_or(0); }
    /// Of a RATIONAL; 0 if it is missing.
    double ratio(int tag) const;
    /// Up to its first zero. UTF-8, or Latin-1 where it cannot be that.
    QString text(int tag, std::uint64_t mostBytes = 4096) const;

private:
    TiffDirectory(const ByteSource& source, std::endian order, int offsetBytes, std::uint64_t offset);
    /// An entry is a tag and a type of two bytes each, then a count and a value (or its offset).
    qsizetype entryBytes() const { return 4 + 2 * offsetBytes_; }
    QByteArrayView entryAt(int index) const { return {entries_.constData() + index * entryBytes(), entryBytes()}; }
    QByteArrayView entry(int tag) const;

    const ByteSource* source_;
    std::endian order_;
    int offsetBytes_; ///< 4, or 8 in BigTIFF
    std::uint64_t offset_;
    std::uint64_t nextOffset_ = 0;
    QByteArray entries_;
};

/// ImageJ's labels, display tables and the like: the length of each part, and the parts.
constexpr int imageJLengthsTag = 50838;
constexpr int imageJDataTag = 50839;

inline bool isImageJDescription(const QString& text) {
    return text.startsWith("ImageJ=");
}

inline bool isOmeXml(const QString& text) {
    return text.trimmed().startsWith(u'<') && (text.contains("<OME") || text.contains(":OME "));
}

/// How a photograph was taken. What is not known is empty, or 0.
struct Shot {
    QString maker = {};
    QString camera = {};
    QString lens = {};
    QString taken = {};
    double seconds = 0;
    double fNumber = 0;
    double iso = 0;
    double focalLength = 0;
};

std::vector<ExifField> exifFieldsOf(const Shot& shot);

Density densityOf(const TiffDirectory& directory);

/// Takes the main EXIF fields, and notes what else the tags hold besides the image and its description as a stack.
void noteTags(const TiffDirectory& directory, PageHeader& page);

/// Takes the orientation from EXIF data, with or without JPEG's "Exif" before it. Damaged data says nothing.
void readExif(QByteArrayView exif, PageHeader& page);

/// How many images the index of a Multi-Picture JPEG lists besides the first and its previews.
int furtherImagesIn(QByteArrayView multiPictureIndex);

/// The name that an ICC profile gives itself. Empty only if there is no profile.
QString profileDescription(const QByteArray& profile);

} // namespace pixelscope::io
