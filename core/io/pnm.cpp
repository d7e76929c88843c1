#include "core/io/formats.h"

namespace pixelscope::io {
namespace {

/// The text of a PNM file: numbers between white space and comments.
struct PnmText : ByteCursor {
    using ByteCursor::ByteCursor;

    static bool isSpace(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
    static bool isDigit(int byte) { return byte >= '0' && byte <= '9'; }

    void skipComment() {
        if (peek() == '#') {
            while (peek() >= 0 && peek() != '\n' && peek() != '\r') {
                skip(1);
            }
        }
    }

    void skipSpace() {
        for (skipComment(); isSpace(peek()); skipComment()) {
            const bool carriageReturn = take() == '\r';
            usesCrLf |= carriageReturn && peek() == '\n';
        }
    }

    unsigned digit() {
        skipSpace();
        const int byte = take();
        if (!isDigit(byte)) {
            throw damagedFault(Tr::bilingual("a number is expected at byte %1").arg(position() - 1));
        }
        return static_cast<unsigned>(byte - '0');
    }

    /// Saturates, far past any valid value.
    std::uint64_t number() {
        constexpr std::uint64_t ceiling = 999'999'999'999'999'999;
        std::uint64_t value = digit();
        for (; isDigit(peek()); skip(1)) {
            value = std::min(ceiling, value * 10 + static_cast<std::uint64_t>(peek() - '0'));
        }
        return value;
    }

    /// Moves on to the next image, if one follows.
    bool findImage() {
        skipSpace();
        const std::uint64_t start = position();
        const bool found = peek() == 'P' && take() == 'P' && peek() >= '1' && peek() <= '6';
        seek(start);
        return found;
    }

    bool usesCrLf = false; ///< in the white space so far
};

struct PnmHeader {
    Layout layout;
    bool bitmap = false; ///< P1, P4
    bool plain = false;  ///< P1, P2, P3
    std::uint64_t start = 0;

    std::size_t rowBytes() const { return bitmap ? ceilDiv<std::size_t>(layout.rowSamples(), 8) : layout.rowBytes(); }

    /// Exact for binary samples, and the least possible for plain ones.
    std::uint64_t dataBytes() const {
        const auto rows = static_cast<std::uint64_t>(layout.height);
        return !plain ? rowBytes() * rows : bitmap ? layout.bytes() : 2 * layout.rowSamples() * rows - 1;
    }
};

/// One white space character ends a header, but some programs write CRLF, or blanks before the line feed.
/// Those could also be the first samples, so it takes evidence: other such line ends, or just that many bytes to spare.
std::uint64_t startOfPnmSamples(PnmText& text, std::uint64_t dataBytes, std::uint64_t fileBytes) {
    text.skipComment();
    const int delimiter = text.take();
    if (!PnmText::isSpace(delimiter)) {
        throw damagedFault("PNM");
    }
    const std::uint64_t start = text.position();
    if (delimiter == '\n') {
        return start;
    }
    while (text.peek() == ' ' || text.peek() == '\t' || text.peek() == '\r') {
        text.skip(1);
    }
    const std::uint64_t nextLine = text.position() + 1;
    return text.peek() == '\n' && (text.usesCrLf || nextLine + dataBytes == fileBytes) ? nextLine : start;
}

PnmHeader readPnmHeader(PnmText& text, const ByteSource& source) {
    text.skip(1);
    const int kind = text.take() - '0';
    const bool bitmap = kind == 1 || kind == 4;
    const std::uint64_t width = text.number();
    const std::uint64_t height = text.number();
    requireSize(width, height);
    const std::uint64_t maxValue = bitmap ? 255 : text.number();
    if (maxValue < 1 || maxValue > 65535) {
        throw damagedFault(QStringLiteral("maxval %1").arg(maxValue));
    }
    const Layout layout{static_cast<int>(width), static_cast<int>(height), kind % 3 == 0 ? 3 : 1,
                        maxValue > 255 ? SampleType::U16 : SampleType::U8, static_cast<int>(maxValue)};
    PnmHeader header{layout, bitmap, kind <= 3};
    header.start = header.plain ? text.position() : startOfPnmSamples(text, header.dataBytes(), source.size());
    source.require(header.start, header.dataBytes());
    return header;
}

class PnmDecoder : public Decoder {
public:
    PnmDecoder(const ByteSource& source, const PnmHeader& header)
        : source_(source), text_(source, header.start), header_(header) {
        page.layout = header_.layout;
        blocks = {page.layout.width, rowsPerBand(page.layout.rowBytes()), !header_.plain};
    }

    void decode(const Block& block, int) override {
        std::byte* const samples = block.at(0, block.region.y).colour;
        const std::size_t count = page.layout.rowSamples() * static_cast<std::size_t>(block.region.height);
        if (header_.plain) {
            withSampleType(page.layout.type, [&]<class T>(T) { readPlain(reinterpret_cast<T*>(samples), count); });
            if (block.region.bottom() == page.layout.height && text_.findImage()) {
                noticeFurtherImages(1);
            }
        } else if (header_.bitmap) {
            readBitmap(block);
        } else {
            source_.read(startOfRow(block.region.y), samples, count * sampleBytes(page.layout.type));
            if (page.layout.type == SampleType::U16) {
                swapBigEndian16(samples, samples, count);
            }
            if (page.layout.maxValue < fullScale(page.layout.type)) {
                checked(static_cast<std::uint64_t>(greatestSample(samples, page.layout.type, count)),
                        page.layout.maxValue);
            }
        }
    }

private:
    static std::uint64_t checked(std::uint64_t sample, int maxValue) {
        if (sample > static_cast<std::uint64_t>(maxValue)) {
            throw damagedFault(Tr::bilingual("a sample of %1 exceeds the maximum of %2").arg(sample, maxValue));
        }
        return sample;
    }

    std::uint64_t startOfRow(int y) const { return header_.start + header_.rowBytes() * static_cast<std::size_t>(y); }

    template <class T>
    void readPlain(T* samples, std::size_t count) {
        std::generate_n(samples, count, [&] {
            return static_cast<T>(header_.bitmap ? 255 - 255 * checked(text_.digit(), 1)
                                                 : checked(text_.number(), page.layout.maxValue));
        });
    }

    void readBitmap(const Block& block) const {
        std::vector<std::byte> bits(header_.rowBytes() * static_cast<std::size_t>(block.region.height));
        source_.read(startOfRow(block.region.y), bits.data(), bits.size());
        for (int y = 0; y < block.region.height; ++y) {
            const std::span row(reinterpret_cast<std::uint8_t*>(block.at(0, block.region.y + y).colour),
                                page.layout.rowSamples());
            unpackBits(&bits[header_.rowBytes() * static_cast<std::size_t>(y)], 1, row.data(), row.size());
            std::ranges::transform(row, row.begin(),
                                   [](std::uint8_t bit) -> std::uint8_t { return bit == 0 ? 255 : 0; });
        }
    }

    const ByteSource& source_;
    PnmText text_;
    PnmHeader header_;
};

} // namespace

Pages openPnm(const ByteSource& source) {
    PnmText text(source, 0);
    std::vector headers{readPnmHeader(text, source)};
    // Where plain samples end is known only once they are read.
    while (!headers.back().plain) {
        text.seek(headers.back().start + headers.back().dataBytes());
        if (!text.findImage()) {
            break;
        }
        headers.push_back(readPnmHeader(text, source));
    }
    return {[&source, headers](int page, Bands) {
                return std::make_unique<PnmDecoder>(source, headers[static_cast<std::size_t>(page - 1)]);
            },
            {{.z = static_cast<int>(headers.size())}}};
}

void writePnm(const WriteJob& job, const OutputFile& file) {
    const Layout& layout = job.layout();
    // The maxval also tells how wide the samples are.
    const int maxValue = layout.type == SampleType::U16 ? std::max(job.maxValue, 256) : job.maxValue;
    file.write(
        QString::asprintf("P%d\n%d %d\n%d\n", layout.channels == 1 ? 5 : 6, layout.width, layout.height, maxValue)
            .toLatin1());
    job.forEachBand(rowsPerBand(layout.rowBytes()), [&](int, std::span<std::byte> band) {
        job.toBigEndian(band);
        file.write(band);
    });
}

} // namespace pixelscope::io
