// libpng inflates and unfilters in one call, so on one thread. Here they are two stages, which overlap.
// Inflating is the slower, so the other also reads the file for it.

#include "core/io/formats.h"
#include "core/io/png_file.h"
#include "core/io/png_filters.h"
#include "core/support/pool.h"

#include <deque>

#include <isa-l/igzip_lib.h>

namespace pixelscope::io {
namespace {

/// The data of a run of IDAT or fdAT chunks, piece by piece, with their checksums verified.
class PngChunkRun {
public:
    struct Piece {
        std::vector<std::uint8_t> bytes;
        bool endsChunk = false;
    };

    PngChunkRun(const ByteSource& source, const PngChunk& first)
        : source_(source), type_(first.type), chunk_{{}, first.offset() - 4}, position_(chunk_.end()) {}

    const QByteArray& type() const { return type_; }

    /// Throws FileFault, also past the end.
    std::shared_ptr<Piece> next() {
        if (std::shared_ptr<Piece> piece = takeReady()) {
            return piece;
        }
        const std::scoped_lock lock(reading_);
        if (readyBytes_ == 0) {
            readOn();
        }
        if (std::shared_ptr<Piece> piece = takeReady()) {
            return piece;
        }
        std::rethrow_exception(failure_);
    }

    /// Spares next() the reading, from another thread. A fault is kept for when next() gets that far.
    void readAhead() {
        constexpr std::size_t mostBytes = std::size_t{6} << 20;
        while (readyBytes_ < mostBytes) {
            const std::scoped_lock lock(reading_);
            if (!readOn()) {
                return;
            }
        }
    }

private:
    /// Even an empty one counts.
    static std::size_t weightOf(const Piece& piece) { return piece.bytes.capacity() + 256; }

    std::shared_ptr<Piece> takeReady() {
        const std::scoped_lock lock(queue_);
        if (ready_.empty()) {
            return nullptr;
        }
        std::shared_ptr<Piece> piece = std::move(ready_.front());
        ready_.pop_front();
        readyBytes_ -= weightOf(*piece);
        return piece;
    }

    /// Makes one more piece ready, unless there is a failure.
    bool readOn() {
        try {
            if (!failure_) {
                const std::shared_ptr<Piece> piece = read();
                const std::scoped_lock lock(queue_);
                ready_.push_back(piece);
                readyBytes_ += weightOf(*piece);
            }
        } catch (...) {
            failure_ = std::current_exception();
        }
        return !failure_;
    }

    std::shared_ptr<Piece> read() {
        if (position_ == chunk_.end()) {
            chunk_ = PngChunk::at(source_, chunk_.nextOffset());
            const std::uint64_t sequenceBytes = type_ == "fdAT" ? 4 : 0;
            if (chunk_.type != type_ || chunk_.length < sequenceBytes) {
                throw truncatedFault();
            }
            position_ = chunk_.start + sequenceBytes;
            crc_ = pngChecksum(type_ + source_.bytes(chunk_.start, sequenceBytes));
        }
        std::shared_ptr<Piece> piece = pieces_.borrow();
        std::vector<std::uint8_t>& bytes = piece->bytes;
        bytes.resize(std::min<std::uint64_t>(256 << 10, chunk_.end() - position_));
        source_.read(position_, bytes.data(), bytes.size());
        position_ += bytes.size();
        crc_ = pngChecksum(bytes, crc_);
        piece->endsChunk = position_ == chunk_.end();
        if (piece->endsChunk && crc_ != source_.number(position_, 4, std::endian::big)) {
            throw damagedFault(QString(type_) + ", CRC");
        }
        return piece;
    }

    const ByteSource& source_;
    const QByteArray type_;
    Pool<Piece> pieces_;

    std::mutex reading_;
    PngChunk chunk_;
    std::uint64_t position_;
    std::uint32_t crc_ = 0;
    std::exception_ptr failure_;

    std::mutex queue_;
    std::deque<std::shared_ptr<Piece>> ready_;
    std::atomic<std::size_t> readyBytes_ = 0;
};

/// The filtered rows that such a run holds. Throws FileFault.
class PngPixelStream {
public:
    PngPixelStream(const ByteSource& source, const PngChunk& first, bool bareDeflate)
        : chunks_(source, first), stream_(std::make_unique<inflate_state>()) {
        isal_inflate_init(stream_.get());
        stream_->crc_flag = bareDeflate ? ISAL_DEFLATE : ISAL_ZLIB;
    }

    void read(std::byte* to, std::size_t count) {
        inflateInto(to, count);
        if (stream_->avail_out > 0) {
            throw truncatedFault();
        }
    }

    /// Another thread may call it meanwhile.
    void readAhead() { chunks_.readAhead(); }

    /// Goes on to the end, where the last checksums are.
    void finish() {
        std::array<std::byte, 4096> surplus{};
        while (inflateInto(surplus.data(), surplus.size())) {
        }
        while (!piece_->endsChunk) {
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
        throw damagedFault(QString(chunks_.type()) + ", Deflate");
    }

    void refill() {
        piece_ = chunks_.next();
        stream_->next_in = piece_->bytes.data();
        stream_->avail_in = static_cast<std::uint32_t>(piece_->bytes.size());
    }

    PngChunkRun chunks_;
    std::shared_ptr<PngChunkRun::Piece> piece_;
    std::unique_ptr<inflate_state> stream_; ///< ISA-L's: faster than zlib, and unlike libdeflate it streams
};

/// Decodes the default image, or one frame by itself.
class PngDecoder : public Decoder {
public:
    PngDecoder(const ByteSource& source, const PngFile& file, const PngFrame& frame)
        : isCgbi_(file.isCgbi), info_(file.info), filtered_(mostWorkers) {
        page = file.header;
        const Layout& layout = page.layout = page.layout.resized(frame.place.region.width, frame.place.region.height);
        blocks = {layout.width,
                  info_.interlacing != PNG_INTERLACE_NONE ? layout.height : rowsPerBand(layout.rowBytes())};
        if (!frame.firstChunk ||
            storedBytes(layout.width) * static_cast<std::size_t>(layout.height) / bestDeflateRatio >
                frame.compressedBytes) {
            throw truncatedFault();
        }
        stream_.emplace(source, *frame.firstChunk, isCgbi_);
        filters_ = filtersFor(layout.width);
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
        if (block.region.bottom() < page.layout.height) {
            stream_->readAhead();
        }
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

    bool isCgbi_;
    const PngInfo& info_;
    std::optional<PngPixelStream> stream_;
    std::optional<PngFilters> filters_;
    std::vector<std::vector<std::byte>> filtered_; ///< for each worker
    std::vector<std::uint8_t> indices_;
};

} // namespace

Pages openPng(const ByteSource& source) {
    const auto file = std::make_shared<const PngFile>(source);
    std::vector<Frame> frames;
    for (const PngFrame& stored : file->frames) {
        Frame& frame = frames.emplace_back(stored.place);
        frame.hasAlpha = file->header.hasAlpha;
        frame.open = [&source, file, &stored] { return std::make_unique<PngDecoder>(source, *file, stored); };
    }
    frames[0].open(); // refuses a false size before the canvas takes memory
    PageHeader canvas = file->header;
    canvas.hasAlpha = needsAlpha(frames, canvas.layout.bounds());
    Pages pages = pagesOfAnimation(canvas, std::move(frames));
    pages.notices = file->notices;
    return pages;
}

} // namespace pixelscope::io
