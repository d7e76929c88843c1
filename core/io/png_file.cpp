#include "core/io/png_file.h"

#include "core/io/tags.h"

#include <QScopeGuard>

#include <isa-l/crc.h>
#include <png.h>

namespace pixelscope::io {
namespace {

/// `start` ends where the pixels begin. Tells `page` of alpha and the profile.
PngInfo readPngInfo(QByteArray start, PageHeader& page) {
    PngInfo info;
    CodecGuard guard;
    png_structp png = nullptr;
    png_infop chunks = nullptr;
    const auto destroy = qScopeGuard([&] { png_destroy_read_struct(&png, &chunks, nullptr); });
    const auto fail = [](png_structp failed, png_const_charp message) {
        static_cast<CodecGuard*>(png_get_error_ptr(failed))->callback([&] { throw damagedFault(message); });
    };
    guard.run([&] {
        png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &guard, fail, [](png_structp, png_const_charp) {});
        chunks = png_create_info_struct(png);
        if (chunks == nullptr) {
            throw std::bad_alloc();
        }
        png_set_user_limits(png, maxSide, maxSide);
        png_set_progressive_read_fn(png, nullptr, nullptr, nullptr, nullptr);
        png_process_data(png, chunks, reinterpret_cast<png_bytep>(start.data()), static_cast<size_t>(start.size()));
        png_get_IHDR(png, chunks, &info.width, &info.height, &info.depth, nullptr, &info.interlacing, nullptr, nullptr);
    });
    info.bands = png_get_channels(png, chunks);

    png_charp name = nullptr;
    png_bytep profile = nullptr;
    png_uint_32 length = 0;
    png_get_iCCP(png, chunks, &name, nullptr, &profile, &length);
    page.colourProfile = QByteArray(reinterpret_cast<const char*>(profile), length);

    png_bytep alphas = nullptr;
    int alphaCount = 0;
    png_color_16p clear = nullptr;
    const bool keyed = png_get_tRNS(png, chunks, &alphas, &alphaCount, &clear) != 0 && alphaCount > 0;
    page.hasAlpha = keyed || info.bands % 2 == 0;
    if (png_get_color_type(png, chunks) == PNG_COLOR_TYPE_PALETTE) {
        png_colorp colours = nullptr;
        int count = 0;
        png_get_PLTE(png, chunks, &colours, &count);
        for (int index = 0; index < count; ++index) {
            const auto [red, green, blue] = colours[index];
            info.palette.entries.push_back({red, green, blue, index < alphaCount ? alphas[index] : png_byte{255}});
        }
    } else if (info.depth < 8) {
        info.palette = Palette::greys(info.depth);
        if (keyed && clear->gray < info.palette.entries.size()) {
            info.palette.entries[clear->gray][3] = 0;
        }
    } else if (keyed) {
        info.key = info.bands == 1 ? std::vector{clear->gray} : std::vector{clear->red, clear->green, clear->blue};
    }
    return info;
}

bool passesChecksum(const ByteSource& source, const PngChunk& chunk, const QByteArray& data) {
    return pngChecksum(data, pngChecksum(chunk.type)) == source.number(chunk.end(), 4, std::endian::big);
}

QByteArray wholeChunk(const ByteSource& source, const PngChunk& chunk) {
    return source.bytes(chunk.offset(), chunk.nextOffset() - chunk.offset());
}

/// Of an fcTL chunk. Its region is empty if it is damaged.
Frame frameControlledBy(const ByteSource& source, const PngChunk& chunk) {
    constexpr std::uint64_t controlBytes = 26;
    const QByteArray data = source.bytes(chunk.start, chunk.length);
    if (chunk.length != controlBytes || !passesChecksum(source, chunk, data) || data[24] < 0 || data[24] > 2) {
        return {};
    }
    const auto number = [&](int at) {
        return static_cast<int>(std::min<std::uint64_t>(numberFrom(data.mid(at, 4), std::endian::big), maxSide + 1));
    };
    return {.region = {number(12), number(16), number(4), number(8)},
            .blends = data[25] != 0,
            .disposal = static_cast<Frame::Disposal>(data[24])};
}

/// Takes in the optional chunks that are whole.
class PngOptionalChunks {
public:
    PngOptionalChunks(const ByteSource& source, PngFile& file) : source_(source), file_(file) {}

    /// Returns whether it is one for libpng.
    bool read(const PngChunk& chunk) {
        const auto isAny = [&](auto... types) { return ((chunk.type == types) || ...); };
        const bool isText = isAny("tEXt", "zTXt", "iTXt");
        const bool isCarried = isAny("gAMA", "cHRM", "sRGB", "cICP");
        if (!isText && !isCarried && !isAny("tRNS", "iCCP", "eXIf", "pHYs", "sCAL", "sBIT", "mDCV", "cLLI")) {
            return false;
        }
        const QByteArray data = source_.bytes(chunk.start, chunk.length);
        if (!passesChecksum(source_, chunk, data)) {
            const Message notice = Tr::bilingual("The damaged chunk %1 is ignored.").arg(QString(chunk.type));
            if (isAny("tRNS", "iCCP", "eXIf") && !file_.notices.contains(notice)) {
                file_.notices << notice;
            }
            return false;
        }
        PageHeader& page = file_.header;
        const auto number = [&](int at) { return static_cast<double>(numberFrom(data.mid(at, 4), std::endian::big)); };
        if (isAny("eXIf")) {
            readExif(data, page);
        } else if (isAny("pHYs") && (data.endsWith(PNG_RESOLUTION_METER) || number(0) != number(4))) {
            density_ = {number(0), number(4),
                        data.endsWith(PNG_RESOLUTION_METER) ? Density::Unit::Metre : Density::Unit::None};
        } else if (isCarried) {
            page.pngColour += wholeChunk(source_, chunk);
        } else if (isAny("sCAL", "sBIT", "mDCV", "cLLI")) {
            page.note(isAny("sCAL") ? Metadata::PixelSize : Metadata::PngColour);
        } else if (isText && data.startsWith(pixelSizeKeyword)) {
            exactSize_ = pixelSizeInComment(data);
        } else if (isText && !data.startsWith("Software") && !data.startsWith("date:")) {
            page.note(data.startsWith("XML:com.adobe.xmp") ? Metadata::Xmp : Metadata::Text);
        }
        return isAny("tRNS", "iCCP");
    }

    void setPixelSize() const {
        // Another program may have changed the density and kept the comment.
        if (exactSize_ && Density::forPng(*exactSize_) == density_) {
            file_.header.pixelSize = exactSize_;
        } else {
            file_.header.setDensity(density_);
        }
    }

private:
    const ByteSource& source_;
    PngFile& file_;
    Density density_;
    std::optional<PixelSize> exactSize_;
};

} // namespace

QByteArray pngNumber(std::uint64_t number) {
    QByteArray bytes(4, Qt::Uninitialized);
    qToBigEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

QByteArray pngChunk(const char* type, QByteArrayView data) {
    QByteArray chunk;
    chunk.reserve(data.size() + 12);
    chunk.append(pngNumber(static_cast<std::uint64_t>(data.size()))).append(type).append(data);
    chunk.append(pngNumber(pngChecksum(QByteArrayView(chunk).sliced(4))));
    return chunk;
}

std::uint32_t pngChecksum(QByteArrayView bytes, std::uint32_t before) {
    return crc32_gzip_refl(before, reinterpret_cast<const std::uint8_t*>(bytes.data()),
                           static_cast<std::uint64_t>(bytes.size()));
}

PngFile::PngFile(const ByteSource& source) : frames(1) {
    // Viewers do not draw on a default image that is no frame.
    frames[0].place.disposal = Frame::Disposal::Clear;
    QByteArray forLibpng = source.bytes(0, PngChunk::firstOffset);
    PngOptionalChunks optional(source, *this);
    bool isAnimated = false;
    std::uint64_t sequence = 0;
    std::optional<std::size_t> firstOutOfSequence;
    for (PngChunk chunk = PngChunk::at(source, PngChunk::firstOffset); chunk.type != "IEND";
         chunk = PngChunk::at(source, chunk.nextOffset())) {
        const bool isCritical = (chunk.type[0] & 0x20) == 0;
        const bool afterPixels = frames[0].firstChunk.has_value();
        if (chunk.type == "acTL") {
            isAnimated |= !afterPixels;
        } else if (chunk.type == "IDAT" || chunk.type == "fdAT") {
            PngFrame& frame = chunk.type == "IDAT" ? frames[0]
                              : frames.size() > 1  ? frames.back()
                                                   : frames.emplace_back();
            frame.firstChunk = frame.firstChunk.value_or(chunk);
            frame.compressedBytes += chunk.length;
        } else if (chunk.type == "fcTL") {
            (afterPixels ? frames.emplace_back() : frames[0]).place = frameControlledBy(source, chunk);
        } else if (chunk.type == "CgBI") {
            isCgbi = header.premultiplied = true;
        } else if ((isCritical || optional.read(chunk)) && !afterPixels) {
            if (chunk.type == "IHDR") {
                requireSize(source.number(chunk.start, 4, std::endian::big),
                            source.number(chunk.start + 4, 4, std::endian::big));
            }
            forLibpng += wholeChunk(source, chunk);
        }
        if ((chunk.type == "fcTL" || chunk.type == "fdAT") && !firstOutOfSequence &&
            (!isAnimated || source.number(chunk.start, 4, std::endian::big) != sequence++)) {
            firstOutOfSequence = std::max<std::size_t>(1, frames.size() - 1);
        }
    }
    optional.setPixelSize();
    info = readPngInfo(forLibpng.append(4, 0).append("IDAT"), header);
    header.layout = {static_cast<int>(info.width), static_cast<int>(info.height),
                     !info.palette.entries.empty() ? info.palette.channels()
                     : info.bands >= 3             ? 3
                                                   : 1,
                     info.depth == 16 ? SampleType::U16 : SampleType::U8};

    frames[0].place.region = header.layout.bounds();
    const auto inSequence = frames.begin() + static_cast<std::ptrdiff_t>(firstOutOfSequence.value_or(frames.size()));
    const auto broken = std::find_if(frames.begin() + 1, inSequence, [&](const PngFrame& frame) {
        const Region& region = frame.place.region;
        return !frame.firstChunk || region.empty() || region.intersected(header.layout.bounds()) != region;
    });
    if (broken != frames.end()) {
        notices << Tr::bilingual("The animation is damaged: further frames after page %1 are left out.")
                       .arg(broken - frames.begin());
        header.unread << Tr::bilingual("further frames (%1)").arg(frames.end() - broken);
        frames.erase(broken, frames.end());
    }
}

} // namespace pixelscope::io
