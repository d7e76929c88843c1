#include "core/io/file_fault.h"
#include "core/io/palette.h"
#include "core/io/qt_decoding.h"
#include "core/io/read_formats.h"

#include <QtEndian>

namespace pixelscope::io {
namespace {

/// Qt decodes the pixels. Plain rows go to it as one small file for each band, which bounds the memory.
class BmpDecoder : public Decoder {
public:
    explicit BmpDecoder(const ByteSource& source)
        : source_(source), start_(field(10, 4)), infoBytes_(field(14, 4)), bits_(field(isOs2() ? 24 : 28, 2)),
          compression_(isOs2() ? 0 : field(30, 4)) {
        const bool knownDepth = bits_ == 1 || bits_ == 4 || bits_ == 8 || bits_ == 16 || bits_ == 24 || bits_ == 32;
        if (!knownDepth || compression_ > bitFields || (!isOs2() && infoBytes_ < 40)) {
            throw variantFault(QStringLiteral("BMP, biBitCount %1, biCompression %2").arg(bits_).arg(compression_));
        }
        const std::int64_t height =
            isOs2() ? static_cast<std::int64_t>(field(20, 2)) : static_cast<std::int32_t>(field(22, 4));
        topDown_ = height < 0;
        readPalette();
        setLayout(field(18, isOs2() ? 2 : 4), static_cast<std::uint64_t>(std::abs(height)),
                  bits_ <= 8 ? palette_.channels() : 3, SampleType::U8);
        if (isRunLength()) {
            requireWholeRuns();
        } else {
            source.require(start_, rowBytes() * static_cast<std::uint64_t>(page.layout.height));
            blocks.independent = true;
            blocks.scratchBytes = 4 * page.layout.resized(blocks.width, blocks.height).bytes();
        }
        // Many programs declare alpha and leave it zero.
        page.hasAlpha = page.blankAlphaIsPadding = bits_ >= 16 && infoBytes_ >= 56 && field(66, 4) != 0;
        readProfile();
    }

    void decode(const Block& block, int) override {
        const Region& region = block.region;
        if (isRunLength()) {
            if (whole_.isNull()) {
                whole_ = decodeRows(start_, source_.size() - start_, page.layout.height);
            }
            copyRows(whole_, 0, block);
            return;
        }
        const auto rowsBefore = static_cast<std::uint64_t>(topDown_ ? region.y : page.layout.height - region.bottom());
        const std::uint64_t length = rowBytes() * static_cast<std::uint64_t>(region.height);
        copyRows(decodeRows(start_ + rowsBefore * rowBytes(), length, region.height), region.y, block);
    }

private:
    static constexpr std::uint64_t fileHeaderBytes = 14;
    static constexpr std::uint64_t runLength8 = 1;
    static constexpr std::uint64_t runLength4 = 2;
    static constexpr std::uint64_t bitFields = 3;

    std::uint64_t field(std::uint64_t at, int bytes) const { return source_.number(at, bytes, std::endian::little); }
    bool isOs2() const { return infoBytes_ == 12; }
    bool isRunLength() const { return compression_ == runLength8 || compression_ == runLength4; }

    std::uint64_t rowBytes() const {
        return ceilDiv<std::uint64_t>(static_cast<std::uint64_t>(page.layout.width) * bits_, 32) * 4;
    }

    /// Also finds where the headers end.
    void readPalette() {
        const std::uint64_t at = fileHeaderBytes + infoBytes_;
        const std::uint64_t entryBytes = isOs2() ? 3 : 4;
        const std::uint64_t declared = isOs2() ? 0 : field(46, 4);
        const std::uint64_t count = bits_ > 8 ? 0 : declared != 0 ? declared : std::uint64_t{1} << bits_;
        if (count > 256) {
            throw damagedFault("biClrUsed");
        }
        for (std::uint64_t index = 0; index < count; ++index) {
            const auto colour = static_cast<QRgb>(field(at + index * entryBytes, 3));
            palette_.entries.push_back({static_cast<std::uint8_t>(qRed(colour)),
                                        static_cast<std::uint8_t>(qGreen(colour)),
                                        static_cast<std::uint8_t>(qBlue(colour)), 255});
        }
        const std::uint64_t maskBytes = compression_ == bitFields && infoBytes_ == 40 ? 12 : 0;
        headerBytes_ = at + maskBytes + count * entryBytes;
        start_ = std::max(start_, headerBytes_);
    }

    void readProfile() {
        constexpr std::uint64_t version5Bytes = 124;
        if (infoBytes_ >= version5Bytes && source_.bytes(70, 4) == "DEBM" &&
            source_.holds(fileHeaderBytes + field(126, 4), field(130, 4))) {
            page.colourProfile = source_.bytes(fileHeaderBytes + field(126, 4), field(130, 4));
        }
    }

    /// Follows the runs to their end, because Qt returns what it has when they stop short.
    void requireWholeRuns() const {
        enum Escape { EndOfLine, EndOfImage, Jump };
        ByteCursor runs(source_, start_);
        std::int64_t y = 0;
        bool jumped = false;
        while (y < page.layout.height) {
            const int count = runs.take();
            const int code = runs.take();
            if (count > 0) {
                continue;
            }
            if (code == EndOfImage) {
                break;
            }
            if (code == EndOfLine) {
                ++y;
            } else if (code == Jump) {
                runs.skip(1);
                y += runs.take();
                jumped = true;
            } else {
                runs.skip(static_cast<std::uint64_t>(ceilDiv(code, compression_ == runLength4 ? 4 : 2)) * 2);
            }
        }
        // A run covers at most 255 pixels in two bytes.
        const auto leastBytes = static_cast<std::uint64_t>(page.layout.bounds().pixels() / 128);
        if (!jumped && (y + 1 < page.layout.height || runs.position() - start_ < leastBytes)) {
            throw truncatedFault();
        }
    }

    QImage decodeRows(std::uint64_t offset, std::uint64_t length, int rows) const {
        QByteArray file(static_cast<qsizetype>(headerBytes_ + length), Qt::Uninitialized);
        source_.read(0, file.data(), headerBytes_);
        source_.read(offset, file.data() + headerBytes_, length);
        qToLittleEndian(static_cast<quint32>(headerBytes_), file.data() + 10);
        if (isOs2()) {
            qToLittleEndian(static_cast<quint16>(rows), file.data() + 20);
        } else {
            qToLittleEndian<qint32>(topDown_ ? -rows : rows, file.data() + 22);
        }
        return decodeWithQt(file, "bmp", {page.layout.width, rows});
    }

    void copyRows(const QImage& image, int top, const Block& block) const {
        if (image.format() != QImage::Format_Indexed8) {
            copyFromQt(image, top, block);
            return;
        }
        for (int y = block.region.y; y < block.region.bottom(); ++y) {
            palette_.lookUp(image.constScanLine(y - top), 1, image.width(), page.layout.channels, block.at(0, y));
        }
    }

    const ByteSource& source_;
    std::uint64_t start_;
    std::uint64_t infoBytes_;
    std::uint64_t bits_;
    std::uint64_t compression_;
    std::uint64_t headerBytes_ = 0;
    bool topDown_ = false;
    Palette palette_;
    QImage whole_;
};

} // namespace

std::unique_ptr<Decoder> openBmp(const ByteSource& source, int) {
    return std::make_unique<BmpDecoder>(source);
}

} // namespace pixelscope::io
