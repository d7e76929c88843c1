// libpng inflates and unfilters in one call, so on one thread. Here they are two stages, which overlap.

#include "core/io/exif.h"
#include "core/io/file_fault.h"
#include "core/io/png_chunks.h"
#include "core/io/png_filters.h"
#include "core/io/png_info.h"
#include "core/io/read_formats.h"
#include "core/io/rows.h"

#include <algorithm>
#include <optional>

#include <png.h>

namespace pixelscope::io {
namespace {

class PngDecoder : public Decoder {
public:
    explicit PngDecoder(const ByteSource& source) : filtered_(mostWorkers) {
        requireSize(source.number(16, 4, std::endian::big), source.number(20, 4, std::endian::big));
        const std::uint64_t compressedBytes = surveyChunks(source);
        info_ = PngInfo::read(source);
        const int channels = hasPalette() ? info_.palette.channels() : info_.bands >= 3 ? 3 : 1;
        setLayout(info_.width, info_.height, channels, info_.depth == 16 ? SampleType::U16 : SampleType::U8);
        page.hasAlpha = info_.hasAlpha;
        page.colourProfile = info_.colourProfile;
        if (info_.interlaced) {
            blocks.height = page.layout.height;
        }

        if (!stream_ || storedBytes(page.layout.width) * info_.height / bestDeflateRatio > compressedBytes) {
            throw truncatedFault();
        }
        filters_ = filtersFor(page.layout.width);
    }

    void decode(const Block& block, int worker) override {
        if (info_.interlaced) {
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
        for (int y = block.region.y; y < block.region.bottom() && !info_.interlaced; ++y) {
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

    /// Looks ahead, since the orientation may follow the pixels. Returns the size of those.
    std::uint64_t surveyChunks(const ByteSource& source) {
        std::uint64_t compressedBytes = 0;
        for (std::uint64_t offset = PngChunk::firstOffset;;) {
            const PngChunk chunk = PngChunk::at(source, offset);
            if (chunk.type == "IEND") {
                return compressedBytes;
            }
            if (chunk.type == "IDAT") {
                compressedBytes += chunk.length;
                if (!stream_) {
                    stream_.emplace(source, offset);
                }
            } else if (chunk.type == "eXIf") {
                page.orientation = exifOrientation(source.bytes(chunk.start, chunk.length));
            } else if (chunk.type == "fdAT") {
                noticeFurtherImages();
            }
            offset = chunk.nextOffset();
        }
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
