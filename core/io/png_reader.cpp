// libpng inflates and unfilters in one call, so on one thread. Here they are two stages, which overlap.

#include "core/io/formats.h"
#include "core/io/png_filters.h"
#include "core/io/tags.h"

#include <QScopeGuard>

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

namespace pixelscope::io {
namespace {

std::uint32_t crcOf(QByteArrayView bytes, std::uint32_t before = 0) {
    return crc32_gzip_refl(before, reinterpret_cast<const std::uint8_t*>(bytes.data()),
                           static_cast<std::uint64_t>(bytes.size()));
}

/// Where a chunk lies in a PNG file.
struct PngChunk {
    static constexpr std::uint64_t firstOffset = 8;

    /// Refuses a chunk that reaches past the end.
    static PngChunk at(const ByteSource& source, std::uint64_t offset) {
        const QByteArray header = source.bytes(offset, 8);
        PngChunk chunk{header.last(4), offset + 8, numberFrom(header.first(4), std::endian::big)};
        source.require(0, chunk.nextOffset());
        return chunk;
    }

    std::uint64_t offset() const { return start - 8; }
    std::uint64_t end() const { return start + length; }
    std::uint64_t nextOffset() const { return end() + 4; }

    QByteArray type;
    std::uint64_t start = 0; ///< of the data
    std::uint64_t length = 0;
};

/// The filtered rows that a run of IDAT chunks holds, with both checksums verified. Throws FileFault.
class PngPixelStream {
public:
    PngPixelStream(const ByteSource& source, std::uint64_t firstChunk, bool bareDeflate)
        : source_(source), chunk_{{}, firstChunk - 4}, position_(chunk_.end()), buffer_(std::size_t{256} << 10),
          stream_(std::make_unique<inflate_state>()) {
        isal_inflate_init(stream_.get());
        stream_->crc_flag = bareDeflate ? ISAL_DEFLATE : ISAL_ZLIB;
    }

    void read(std::byte* to, std::size_t count) {
        inflateInto(to, count);
        if (stream_->avail_out > 0) {
            throw truncatedFault();
        }
    }

    /// Goes on to the end, where the last checksums are.
    void finish() {
        std::array<std::byte, 4096> surplus{};
        while (inflateInto(surplus.data(), surplus.size())) {
        }
        while (position_ < chunk_.end()) {
            refill();
        }
    }

private:
    /// Returns whether the stream goes on.
    bool inflateInto(std::byte* to, std::size_t count) {
        stream_->next_out = reinterpret_cast<std::uint8_t*>(to);
        stream_->avail_out = static_cast<std::uint32_t>(count);
        while (isal_inflate(stream_.get()) == ISAL_DECOMP_OK) {
            if (stream_->block_state == ISAL_BLOCK_FINISH || stream_->avail_out == 0) {
                return stream_->block_state != ISAL_BLOCK_FINISH;
            }
            if (stream_->avail_in == 0) {
                refill();
            }
        }
        throw damagedFault("IDAT, Deflate");
    }

    void refill() {
        if (position_ == chunk_.end()) {
            chunk_ = PngChunk::at(source_, chunk_.nextOffset());
            if (chunk_.type != "IDAT") {
                throw truncatedFault();
            }
            position_ = chunk_.start;
            crc_ = crcOf(chunk_.type);
        }
        stream_->next_in = buffer_.data();
        stream_->avail_in =
            static_cast<std::uint32_t>(std::min<std::uint64_t>(buffer_.size(), chunk_.end() - position_));
        source_.read(position_, buffer_.data(), stream_->avail_in);
        position_ += stream_->avail_in;
        crc_ = crc32_gzip_refl(crc_, buffer_.data(), stream_->avail_in);
        if (position_ == chunk_.end() && crc_ != source_.number(position_, 4, std::endian::big)) {
            throw damagedFault("IDAT, CRC");
        }
    }

    const ByteSource& source_;
    PngChunk chunk_;
    std::uint64_t position_;
    std::uint32_t crc_ = 0;
    std::vector<std::uint8_t> buffer_;
    std::unique_ptr<inflate_state> stream_; ///< ISA-L's: faster than zlib, and unlike libdeflate it streams
};

/// What libpng reads and checks in the chunks before the pixels.
struct PngInfo {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    int depth = 0;
    int bands = 0; ///< an even number includes alpha
    int interlacing = PNG_INTERLACE_NONE;
    Palette palette;                ///< also for grey of fewer than 8 bits; empty otherwise
    std::vector<std::uint16_t> key; ///< the samples of the one transparent colour, where there is no palette
};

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

class PngDecoder : public Decoder {
public:
    explicit PngDecoder(const ByteSource& source) : filtered_(mostWorkers) {
        const std::uint64_t compressedBytes = surveyChunks(source);
        const int channels = hasPalette() ? info_.palette.channels() : info_.bands >= 3 ? 3 : 1;
        setLayout(info_.width, info_.height, channels, info_.depth == 16 ? SampleType::U16 : SampleType::U8);
        if (info_.interlacing != PNG_INTERLACE_NONE) {
            blocks.height = page.layout.height;
        }

        if (!stream_ || storedBytes(page.layout.width) * info_.height / bestDeflateRatio > compressedBytes) {
            throw truncatedFault();
        }
        filters_ = filtersFor(page.layout.width);
    }

    void decode(const Block& block, int worker) override {
        if (info_.interlacing != PNG_INTERLACE_NONE) {
            readPasses(block);
        } else {
            readFiltered(worker, page.layout.width, block.region.height);
        }
        if (block.region.bottom() == page.layout.height) {
            stream_->finish();
        }
    }

    void complete(const Block& block, int worker) override {
        const std::byte* row = filtered_[static_cast<std::size_t>(worker)].data();
        for (int y = block.region.y; y < block.region.bottom() && info_.interlacing == PNG_INTERLACE_NONE; ++y) {
            convertRow(filters_->undo(row), page.layout.width, block.at(0, y));
            row += 1 + storedBytes(page.layout.width);
        }
    }

private:
    bool hasPalette() const { return !info_.palette.entries.empty(); }
    std::size_t storedBytes(int width) const {
        return static_cast<std::size_t>(ceilDiv(width * info_.bands * info_.depth, 8));
    }
    PngFilters filtersFor(int width) const { return {storedBytes(width), storedBytes(1)}; }

    /// Looks at every chunk, since the orientation may follow the pixels. Returns the size of those.
    std::uint64_t surveyChunks(const ByteSource& source) {
        QByteArray forLibpng = source.bytes(0, PngChunk::firstOffset);
        std::uint64_t compressedBytes = 0;
        int laterFrames = 0;
        for (PngChunk chunk = PngChunk::at(source, PngChunk::firstOffset); chunk.type != "IEND";
             chunk = PngChunk::at(source, chunk.nextOffset())) {
            const bool isCritical = (chunk.type[0] & 0x20) == 0;
            if (chunk.type == "IDAT") {
                compressedBytes += chunk.length;
                if (!stream_) {
                    stream_.emplace(source, chunk.offset(), isCgbi_);
                }
            } else if (chunk.type == "CgBI") {
                isCgbi_ = page.premultiplied = true;
            } else if (chunk.type == "fcTL" || chunk.type == "fdAT") {
                laterFrames = chunk.type == "fdAT" ? std::max(laterFrames, 1) : laterFrames + (stream_ ? 1 : 0);
            } else if ((isCritical || readOptional(source, chunk)) && !stream_) {
                if (chunk.type == "IHDR") {
                    requireSize(source.number(chunk.start, 4, std::endian::big),
                                source.number(chunk.start + 4, 4, std::endian::big));
                }
                forLibpng += source.bytes(chunk.offset(), chunk.nextOffset() - chunk.offset());
            }
        }
        noticeFurtherImages(laterFrames);
        info_ = readPngInfo(forLibpng.append(4, 0).append("IDAT"), page);
        return compressedBytes;
    }

    /// Acts on an optional chunk, if it is whole. Returns whether it is one for libpng.
    bool readOptional(const ByteSource& source, const PngChunk& chunk) {
        const auto isAny = [&](auto... types) { return ((chunk.type == types) || ...); };
        const bool isText = isAny("tEXt", "zTXt", "iTXt");
        const bool isColour = isAny("gAMA", "cHRM", "sRGB", "cICP", "sBIT", "mDCV", "cLLI");
        if (!isText && !isColour && !isAny("tRNS", "iCCP", "eXIf", "pHYs", "sCAL")) {
            return false;
        }
        const QByteArray data = source.bytes(chunk.start, chunk.length);
        if (crcOf(data, crcOf(chunk.type)) != source.number(chunk.end(), 4, std::endian::big)) {
            if (isAny("tRNS", "iCCP", "eXIf")) {
                notice(Tr::bilingual("The damaged chunk %1 is ignored.").arg(QString(chunk.type)));
            }
            return false;
        }
        const auto density = [&](int at) { return static_cast<double>(numberFrom(data.mid(at, 4), std::endian::big)); };
        if (isAny("eXIf")) {
            readExif(data, page);
        } else if (isAny("pHYs") && (data.endsWith(PNG_RESOLUTION_METER) || density(0) != density(4))) {
            page.noteDensity(density(0), density(4), 0.0254);
        } else if (isColour || isAny("sCAL")) {
            page.note(isColour ? Metadata::PngColour : Metadata::PixelSize);
        } else if (isText && !data.startsWith("Software") && !data.startsWith("date:")) {
            page.note(data.startsWith("XML:com.adobe.xmp") ? Metadata::Xmp : Metadata::Text);
        }
        return isAny("tRNS", "iCCP");
    }

    const std::byte* readFiltered(int worker, int width, int rows) {
        const std::size_t count = (1 + storedBytes(width)) * static_cast<std::size_t>(rows);
        std::vector<std::byte>& buffer = filtered_[static_cast<std::size_t>(worker)];
        buffer.resize(count + PngFilters::slack);
        stream_->read(buffer.data(), count);
        return buffer.data();
    }

    void convertRow(const std::byte* row, int width, RowTarget to) {
        const auto pixels = static_cast<std::size_t>(width);
        if (hasPalette()) {
            indices_.resize(pixels);
            unpackBits(row, info_.depth, indices_.data(), pixels);
            info_.palette.lookUp(indices_.data(), 1, width, page.layout.channels, to);
            return;
        }
        const std::size_t colourBytes = page.layout.pixelBytes();
        const std::size_t alphaBytes = sampleBytes(page.layout.type);
        const auto copy = [&](const std::byte* from, std::byte* target, std::size_t bytes) {
            copyStrided({from, storedBytes(1)}, {target, bytes}, bytes, width);
            if (info_.depth == 16) {
                swapBigEndian16(target, target, pixels * bytes / 2);
            }
        };
        copy(row, to.colour, colourBytes);
        for (std::byte* red = to.colour; isCgbi_ && info_.bands >= 3 && red < to.colour + pixels * colourBytes;
             red += colourBytes) {
            std::swap_ranges(red, red + alphaBytes, red + 2 * alphaBytes);
        }
        if (to.alpha != nullptr && info_.key.empty()) {
            copy(row + colourBytes, to.alpha, alphaBytes);
        } else if (to.alpha != nullptr) {
            info_.depth == 16 ? applyKey<std::uint16_t>(pixels, to) : applyKey<std::uint8_t>(pixels, to);
        }
    }

    template <class T>
    void applyKey(std::size_t pixels, RowTarget row) const {
        const auto* colour = reinterpret_cast<const T*>(row.colour);
        for (std::size_t x = 0; x < pixels; ++x, colour += info_.key.size()) {
            const bool isKey = std::equal(info_.key.begin(), info_.key.end(), colour);
            reinterpret_cast<T*>(row.alpha)[x] = static_cast<T>(isKey ? 0 : page.layout.maxValue);
        }
    }

    /// Each of Adam7's passes is a small image whose pixels are spread over the whole.
    void readPasses(const Block& block) {
        const Layout& layout = page.layout;
        const std::size_t colourBytes = layout.pixelBytes();
        const std::size_t alphaBytes = sampleBytes(layout.type);
        std::vector<std::byte> colour(layout.rowBytes());
        std::vector<std::byte> alpha(layout.rowBytes());
        double done = 0;
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
            const int width = PNG_PASS_COLS(layout.width, pass);
            const auto spacing = static_cast<std::size_t>(PNG_PASS_COL_OFFSET(pass));
            PngFilters filters = filtersFor(width);
            for (int y = PNG_PASS_START_ROW(pass); y < layout.height && width > 0; y += PNG_PASS_ROW_OFFSET(pass)) {
                const RowTarget to = block.at(PNG_PASS_START_COL(pass), y);
                convertRow(filters.undo(readFiltered(0, width, 1)), width,
                           {colour.data(), to.alpha != nullptr ? alpha.data() : nullptr});
                copyStrided({colour.data(), colourBytes}, {to.colour, colourBytes * spacing}, colourBytes, width);
                if (to.alpha != nullptr) {
                    copyStrided({alpha.data(), alphaBytes}, {to.alpha, alphaBytes * spacing}, alphaBytes, width);
                }
                done += width;
                block.progress.reach(done / static_cast<double>(layout.bounds().pixels()));
            }
        }
    }

    bool isCgbi_ = false; ///< Apple's variant: no zlib wrapper, blue before red, and premultiplied alpha
    PngInfo info_;
    std::optional<PngPixelStream> stream_;
    std::optional<PngFilters> filters_;
    std::vector<std::vector<std::byte>> filtered_; ///< for each worker
    std::vector<std::uint8_t> indices_;
};

} // namespace

std::unique_ptr<Decoder> openPng(const ByteSource& source, int) {
    return std::make_unique<PngDecoder>(source);
}

} // namespace pixelscope::io
