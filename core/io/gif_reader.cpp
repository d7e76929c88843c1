#include "core/io/file_fault.h"
#include "core/io/palette.h"
#include "core/io/read_formats.h"
#include "core/io/rows.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <algorithm>

namespace pixelscope::io {
namespace {

/// How many pixels GIF's LZW codes spell, up to the first one that is invalid.
std::int64_t pixelsInLzw(const QByteArray& codes, int rootBits) {
    constexpr int mostBits = 12;
    const unsigned clear = 1U << rootBits;
    std::vector<int> lengths(clear + 2, 1);
    std::int64_t pixels = 0;
    int previous = 0;
    unsigned window = 0;
    int held = 0;
    for (const char byte : codes) {
        window |= unsigned{static_cast<std::uint8_t>(byte)} << held;
        held += 8;
        for (int bits = 0; (bits = std::min(mostBits, static_cast<int>(std::bit_width(lengths.size())))) <= held;) {
            const unsigned code = window & ((1U << bits) - 1);
            window >>= bits;
            held -= bits;
            if (code == clear) {
                lengths.resize(clear + 2);
                previous = 0;
                continue;
            }
            if (previous > 0 && lengths.size() < 1U << mostBits) {
                lengths.push_back(previous + 1);
            }
            if (code == clear + 1 || code >= lengths.size()) {
                return pixels;
            }
            previous = lengths[code];
            pixels += previous;
        }
    }
    return pixels;
}

QImage decodeGifWithQt(const QByteArray& file, QSize expectedSize) {
    static std::once_flag unlimited;
    std::call_once(unlimited, [] { QImageReader::setAllocationLimit(0); });

    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer, "gif");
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

void copyGifRows(const QImage& image, const Block& block) {
    const Region& region = block.region;
    // Qt's GIF reader does not premultiply, so this conversion keeps every value.
    const QImage band = image.copy(0, region.y, region.width, region.height).convertToFormat(QImage::Format_RGBA8888);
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

/// Qt decodes the first frame, once it is known to be whole: Qt would leave missing pixels uninitialised.
class GifDecoder : public Decoder {
public:
    explicit GifDecoder(const ByteSource& source) : source_(source), cursor_(source, 6) {
        const int width = word();
        const int height = word();
        const int flags = cursor_.take();
        cursor_.skip(2);
        readPalette(flags);
        if (!findFrame(page.hasAlpha)) {
            throw damagedFault("GIF");
        }
        const Region frame{word(), word(), word(), word()};
        readPalette(cursor_.take());
        setLayout(static_cast<std::uint64_t>(std::max(width, frame.right())),
                  static_cast<std::uint64_t>(std::max(height, frame.bottom())), palette_.channels(), SampleType::U8);
        constexpr std::int64_t qtPixelLimit = std::int64_t{16384} * 16384;
        if (page.layout.bounds().pixels() >= qtPixelLimit) {
            throw variantFault(QStringLiteral("GIF, %1 × %2").arg(page.layout.width).arg(page.layout.height));
        }
        const int rootBits = cursor_.take();
        if (frame.empty() || rootBits < 1 || rootBits > 11 || pixelsInLzw(subBlocks(), rootBits) < frame.pixels()) {
            throw damagedFault("LZW");
        }
        frameEnd_ = cursor_.position();
        if (bool transparent = false; findFrame(transparent)) {
            noticeFurtherImages();
        }
    }

    void decode(const Block& block, int) override {
        if (frame_.isNull()) {
            QByteArray file = source_.bytes(0, frameEnd_) + ';';
            qToLittleEndian(static_cast<quint16>(page.layout.width), file.data() + 6);
            qToLittleEndian(static_cast<quint16>(page.layout.height), file.data() + 8);
            frame_ = decodeGifWithQt(file, {page.layout.width, page.layout.height});
        }
        copyGifRows(frame_, block);
    }

private:
    int word() {
        const int low = cursor_.take();
        return low | cursor_.take() << 8;
    }

    void readPalette(int flags) {
        if ((flags & 0x80) != 0) {
            const auto byte = [&] { return static_cast<std::uint8_t>(cursor_.take()); };
            palette_.entries.resize(std::size_t{2} << (flags & 7));
            std::ranges::generate(palette_.entries,
                                  [&] { return std::array{byte(), byte(), byte(), std::uint8_t{255}}; });
        }
    }

    QByteArray subBlocks() {
        QByteArray data;
        for (int length = cursor_.take(); length > 0; length = cursor_.take()) {
            for (; length > 0; --length) {
                data += static_cast<char>(cursor_.take());
            }
        }
        return data;
    }

    /// Passes the extensions before a frame, and the byte that starts it.
    bool findFrame(bool& transparent) {
        constexpr int graphicControl = 0xF9;
        while (cursor_.peek() == '!') {
            cursor_.skip(1);
            const int label = cursor_.take();
            const QByteArray data = subBlocks();
            if (label == graphicControl && !data.isEmpty()) {
                transparent = (data[0] & 1) != 0;
            }
        }
        return cursor_.take() == ',';
    }

    const ByteSource& source_;
    ByteCursor cursor_;
    std::uint64_t frameEnd_ = 0;
    Palette palette_;
    QImage frame_;
};

} // namespace

std::unique_ptr<Decoder> openGif(const ByteSource& source, int) {
    return std::make_unique<GifDecoder>(source);
}

} // namespace pixelscope::io
