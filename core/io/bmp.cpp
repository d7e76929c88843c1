// Qt's reader accepts truncated files, leaves the pixels that runs skip uninitialised, and needs the whole image in
// memory. Guarding against all that takes more code than decoding does.

#include "core/io/formats.h"

namespace pixelscope::io {
namespace {

/// The bits of a pixel that hold one channel.
class BitField {
public:
    explicit BitField(std::uint64_t mask = 0)
        : shift_(mask != 0 ? std::countr_zero(mask) : 0), greatest_(mask >> shift_) {}

    int bits() const { return static_cast<int>(std::bit_width(greatest_)); }

    /// Stretched to 0..`white`.
    std::uint64_t valueIn(std::uint64_t pixel, std::uint64_t white) const {
        const std::uint64_t value = pixel >> shift_ & greatest_;
        return greatest_ == white || value == 0 ? value : (value * white + greatest_ / 2) / greatest_;
    }

private:
    int shift_ = 0;
    std::uint64_t greatest_ = 0;
};

class BmpDecoder : public Decoder {
public:
    explicit BmpDecoder(const ByteSource& source)
        : source_(source), start_(field(10, 4)), infoBytes_(field(14, 4)),
          bits_(static_cast<int>(field(isOs2() ? 24 : 28, 2))), compression_(infoField(30)) {
        requireKnownCoding();
        const int height = isOs2() ? static_cast<int>(field(20, 2)) : static_cast<std::int32_t>(field(22, 4));
        topDown_ = height < 0;
        const int depth = bits_ <= 8 ? readPalette() : readFields();
        setLayout(field(18, isOs2() ? 2 : 4), static_cast<std::uint64_t>(std::abs(std::int64_t{height})),
                  bits_ <= 8 ? palette_.channels() : 3, depth > 8 ? SampleType::U16 : SampleType::U8);
        page.layout.maxValue = (1 << depth) - 1;
        if (isRunLength()) {
            // A run covers at most 255 pixels in two bytes; the margin is for files that skip most of theirs.
            source.require(start_, static_cast<std::uint64_t>(page.layout.bounds().pixels() >> 16));
            blocks.height = page.layout.height;
        } else {
            source.require(start_, rowBytes() * static_cast<std::uint64_t>(page.layout.height));
            blocks.independent = true;
        }
        page.hasAlpha = usesAlpha();
        page.setDensity({static_cast<double>(infoField(38)), static_cast<double>(infoField(42)), Density::Unit::Metre});
        constexpr std::uint64_t embeddedProfile = 0x4D424544;
        if (infoField(70) == embeddedProfile && source.holds(fileHeaderBytes + infoField(126), infoField(130))) {
            page.colourProfile = source.bytes(fileHeaderBytes + infoField(126), infoField(130));
        }
    }

    void decode(const Block& block, int) override {
        std::vector<std::uint8_t> indices(static_cast<std::size_t>(page.layout.width));
        if (isRunLength()) {
            readRuns(block, indices);
            return;
        }
        std::vector<std::byte> row(rowBytes());
        for (int y = block.region.y; y < block.region.bottom(); ++y) {
            source_.read(start_ + static_cast<std::uint64_t>(flipped(y)) * rowBytes(), row.data(), row.size());
            if (bits_ <= 8) {
                unpackBits(row.data(), bits_, indices.data(), indices.size());
                palette_.lookUp(indices.data(), 1, page.layout.width, page.layout.channels, block.at(0, y));
            } else {
                withSampleType(page.layout.type, [&]<class T>(T) { splitFields<T>(row.data(), block.at(0, y)); });
            }
        }
    }

private:
    enum Compression : std::uint64_t { Plain, Runs8, Runs4, Fields, FieldsWithAlpha = 6 };
    static constexpr std::uint64_t fileHeaderBytes = 14;

    std::uint64_t field(std::uint64_t at, int bytes) const { return source_.number(at, bytes, std::endian::little); }

    /// 0 where this version of the header ends before it.
    std::uint64_t infoField(std::uint64_t at) const {
        return at + 4 <= fileHeaderBytes + infoBytes_ ? field(at, 4) : 0;
    }

    bool isOs2() const { return infoBytes_ == 12; }
    bool isRunLength() const { return compression_ == Runs8 || compression_ == Runs4; }
    int flipped(int y) const { return topDown_ ? y : page.layout.height - 1 - y; }
    std::size_t rowBytes() const { return static_cast<std::size_t>(ceilDiv(page.layout.width * bits_, 32)) * 4; }

    void requireKnownCoding() const {
        const bool hasFields = compression_ == Fields || compression_ == FieldsWithAlpha;
        const bool known = (compression_ == Plain && bits_ > 0 && (32 % bits_ == 0 || bits_ == 24)) ||
                           (compression_ == Runs8 && bits_ == 8) || (compression_ == Runs4 && bits_ == 4) ||
                           (hasFields && (bits_ == 16 || bits_ == 32));
        if (!known) {
            throw variantFault(QStringLiteral("BMP, biBitCount %1, biCompression %2").arg(bits_).arg(compression_));
        }
    }

    /// Returns the bits of a decoded sample.
    int readPalette() {
        const std::uint64_t first = fileHeaderBytes + infoBytes_;
        const std::uint64_t entryBytes = isOs2() ? 3 : 4;
        std::uint64_t count = std::uint64_t{1} << bits_;
        if (infoField(46) != 0) {
            count = std::min(count, infoField(46));
        }
        if (start_ > first) {
            count = std::min(count, (start_ - first) / entryBytes);
        }
        for (std::uint64_t at = first; at < first + count * entryBytes; at += entryBytes) {
            const auto byte = [&](std::uint64_t index) { return static_cast<std::uint8_t>(field(at + index, 1)); };
            palette_.entries.push_back({byte(2), byte(1), byte(0), 255});
        }
        start_ = std::max(start_, first + count * entryBytes);
        return 8;
    }

    /// Returns the bits of a decoded sample.
    int readFields() {
        using Masks = std::array<std::uint64_t, 4>;
        Masks masks = bits_ == 16 ? Masks{0x7C00, 0x3E0, 0x1F} : Masks{0xFF0000, 0xFF00, 0xFF};
        if (compression_ != Plain) {
            masks = {field(54, 4), field(58, 4), field(62, 4), compression_ == Fields ? infoField(66) : field(66, 4)};
        } else if (bits_ == 32) {
            masks[3] = infoField(66) & 0xFF000000;
        }
        std::ranges::transform(masks, fields_.begin(), [](std::uint64_t mask) { return BitField(mask); });
        const int depth = std::max({8, fields_[0].bits(), fields_[1].bits(), fields_[2].bits()});
        if (depth > 16 || (masks[0] | masks[1] | masks[2]) == 0) {
            throw damagedFault("BI_BITFIELDS");
        }
        start_ = std::max(start_, fileHeaderBytes + infoBytes_);
        return depth;
    }

    /// Many programs declare alpha and leave it zero.
    bool usesAlpha() const {
        const int pixelBytes = bits_ / 8;
        for (int y = 0; y < page.layout.height && fields_[3].bits() > 0; ++y) {
            const QByteArray row = source_.bytes(start_ + static_cast<std::uint64_t>(y) * rowBytes(), rowBytes());
            for (qsizetype x = 0; x < page.layout.width; ++x) {
                if (fields_[3].valueIn(pixelAt(row.constData() + x * pixelBytes), 255) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    std::uint64_t pixelAt(const void* bytes) const {
        return bits_ == 16 ? qFromLittleEndian<quint16>(bytes) : qFromLittleEndian<quint32>(bytes);
    }

    template <class T>
    void splitFields(const std::byte* row, RowTarget to) const {
        const int width = page.layout.width;
        const auto pixelBytes = static_cast<std::size_t>(bits_ / 8);
        if (bits_ == 24) {
            for (std::size_t channel = 0; channel < 3; ++channel) {
                copyStrided({row + 2 - channel, 3}, {to.colour + channel, 3}, 1, width);
            }
            return;
        }
        const auto white = static_cast<std::uint64_t>(page.layout.maxValue);
        auto* colour = reinterpret_cast<T*>(to.colour);
        for (int x = 0; x < width; ++x, row += pixelBytes) {
            const std::uint64_t pixel = pixelAt(row);
            for (std::size_t channel = 0; channel < 3; ++channel) {
                *colour++ = static_cast<T>(fields_[channel].valueIn(pixel, white));
            }
            if (to.alpha != nullptr) {
                reinterpret_cast<T*>(to.alpha)[x] = static_cast<T>(fields_[3].valueIn(pixel, white));
            }
        }
    }

    /// Pixels that the runs skip have the first colour.
    void readRuns(const Block& block, std::vector<std::uint8_t>& row) const {
        enum Escape { EndOfLine, EndOfImage, Jump };
        const int height = page.layout.height;
        ByteCursor runs(source_, start_);
        std::size_t x = 0;
        int y = 0;
        const auto finishRows = [&](int count) {
            for (; count > 0 && y < height; --count, ++y) {
                palette_.lookUp(row.data(), 1, page.layout.width, page.layout.channels, block.at(0, flipped(y)));
                std::ranges::fill(row, 0);
                block.progress.reach(static_cast<double>(y) / height);
            }
        };
        // Some programs also encode the padding of a row.
        const auto put = [&](int byte, int index) {
            if (x < row.size()) {
                row[x++] = static_cast<std::uint8_t>(bits_ == 8 ? byte : index % 2 == 0 ? byte >> 4 : byte & 15);
            }
        };
        while (y < height) {
            const int count = runs.take();
            const int code = runs.take();
            if (count > 0) {
                for (int index = 0; index < count; ++index) {
                    put(code, index);
                }
            } else if (code == EndOfLine || code == EndOfImage) {
                finishRows(code == EndOfLine ? 1 : height);
                x = 0;
            } else if (code == Jump) {
                x += static_cast<std::size_t>(runs.take());
                finishRows(runs.take());
            } else {
                for (int index = 0, byte = 0; index < code; ++index) {
                    byte = index * bits_ % 8 == 0 ? runs.take() : byte;
                    put(byte, index);
                }
                runs.skip((runs.position() - start_) % 2);
            }
        }
    }

    const ByteSource& source_;
    std::uint64_t start_;
    std::uint64_t infoBytes_;
    int bits_;
    std::uint64_t compression_;
    bool topDown_ = false;
    Palette palette_;
    std::array<BitField, 4> fields_; ///< red, green, blue, alpha
};

} // namespace

Pages openBmp(const ByteSource& source) {
    return {[&source](int, Bands) { return std::make_unique<BmpDecoder>(source); }};
}

} // namespace pixelscope::io
