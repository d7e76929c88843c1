#include "core/io/file_fault.h"
#include "core/io/palette.h"
#include "core/io/qt_decoding.h"
#include "core/io/read_formats.h"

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
            frame_ = decodeWithQt(file, "gif", {page.layout.width, page.layout.height});
        }
        copyFromQt(frame_, 0, block);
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
