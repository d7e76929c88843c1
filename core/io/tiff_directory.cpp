#include "core/io/tiff_directory.h"

#include "core/io/file_fault.h"

#include <tiffio.h>

namespace pixelscope::io {
namespace {

/// An entry is a tag and a type of two bytes each, then a count and a value (or its offset).
constexpr int entryCountAt = 4;

constexpr int entryBytes(int offsetBytes) {
    return entryCountAt + 2 * offsetBytes;
}

} // namespace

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
    const std::uint64_t length = count * static_cast<std::uint64_t>(entryBytes(offsetBytes));
    entries_ = source.bytes(start, length);
    if (source.holds(start + length, static_cast<std::uint64_t>(offsetBytes))) {
        nextOffset_ = source.number(start + length, offsetBytes, order);
    }
}

QByteArrayView TiffDirectory::entry(int tag) const {
    for (qsizetype at = 0; at < entries_.size(); at += entryBytes(offsetBytes_)) {
        const QByteArrayView candidate = QByteArrayView(entries_).sliced(at, entryBytes(offsetBytes_));
        if (numberFrom(candidate.first(2), order_) == static_cast<std::uint64_t>(tag)) {
            return candidate;
        }
    }
    return {};
}

int TiffDirectory::valueBytes(int tag) const {
    const std::uint64_t type = has(tag) ? numberFrom(entry(tag).sliced(2, 2), order_) : 0;
    return type <= TIFF_IFD8 ? TIFFDataWidth(static_cast<TIFFDataType>(type)) : 0;
}

QByteArray TiffDirectory::bytes(int tag, std::uint64_t most) const {
    const auto width = static_cast<std::uint64_t>(valueBytes(tag));
    if (!has(tag) || width == 0) {
        return {};
    }
    const std::uint64_t count = numberFrom(entry(tag).sliced(entryCountAt, offsetBytes_), order_);
    const QByteArrayView value = entry(tag).last(offsetBytes_);
    const std::uint64_t length = std::min(count, most) * width;
    if (count <= static_cast<std::uint64_t>(offsetBytes_) / width) {
        return value.first(static_cast<qsizetype>(length)).toByteArray();
    }
    const std::uint64_t start = numberFrom(value, order_);
    return source_->holds(start, length) ? source_->bytes(start, length) : QByteArray();
}

std::vector<std::uint64_t> TiffDirectory::numbers(int tag, std::uint64_t most) const {
    const QByteArray stored = bytes(tag, most);
    const int width = valueBytes(tag);
    std::vector<std::uint64_t> values;
    for (qsizetype at = 0; at < stored.size(); at += width) {
        values.push_back(numberFrom(QByteArrayView(stored).sliced(at, width), order_));
    }
    return values;
}

std::uint64_t TiffDirectory::number(int tag) const {
    return numberFrom(bytes(tag, 1), order_);
}

} // namespace pixelscope::io
