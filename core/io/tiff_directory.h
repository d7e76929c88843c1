#pragma once

#include "core/io/byte_source.h"

namespace pixelscope::io {

/// One list of tags in a TIFF structure, which is also what EXIF and MPF data are. Throws FileFault.
class TiffDirectory {
public:
    /// The directory that the header at the start of `source` points to.
    static TiffDirectory first(const ByteSource& source);

    /// Another directory of the same structure.
    TiffDirectory at(std::uint64_t offset) const { return {*source_, order_, offsetBytes_, offset}; }

    std::uint64_t offset() const { return offset_; }
    std::uint64_t nextOffset() const { return nextOffset_; } ///< 0 after the last
    std::endian order() const { return order_; }

    bool has(int tag) const { return !entry(tag).isEmpty(); }

    /// The first `most` values of a tag, as they are stored. Empty if it is missing, or points outside the source.
    QByteArray bytes(int tag, std::uint64_t most) const;
    std::vector<std::uint64_t> numbers(int tag, std::uint64_t most) const;

    /// The first value, or 0.
    std::uint64_t number(int tag) const;

private:
    TiffDirectory(const ByteSource& source, std::endian order, int offsetBytes, std::uint64_t offset);
    QByteArrayView entry(int tag) const;
    int valueBytes(int tag) const;

    const ByteSource* source_;
    std::endian order_;
    int offsetBytes_; ///< 4, or 8 in BigTIFF
    std::uint64_t offset_;
    std::uint64_t nextOffset_ = 0;
    QByteArray entries_;
};

} // namespace pixelscope::io
