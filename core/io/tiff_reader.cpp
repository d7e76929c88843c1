#include "core/image/pixel_memory.h"
#include "core/io/file_fault.h"
#include "core/io/read_formats.h"
#include "core/io/rows.h"
#include "core/io/tiff_deflate.h"
#include "core/io/tiff_pixels.h"
#include "core/support/tr.h"

#include <QtEndian>

#include <cstring>

namespace pixelscope::io {
namespace {

/// The most bytes that one stored byte can give, or 0 where a codec has no such bound.
std::uint64_t bestTiffRatio(int compression) {
    switch (compression) {
    case COMPRESSION_NONE:
        return 1;
    case COMPRESSION_PACKBITS:
        return 64;
    case COMPRESSION_DEFLATE:
    case COMPRESSION_ADOBE_DEFLATE:
        return 1032;
    case COMPRESSION_LZW:
    case COMPRESSION_JPEG:
        return 4096;
    case COMPRESSION_LZMA:
    case COMPRESSION_ZSTD:
        return 1 << 16;
    default:
        return 0;
    }
}

/// Decodes a page by its cells: its strips or tiles.
class TiffDecoder : public Decoder {
public:
    TiffDecoder(const ByteSource& source, int pageNumber)
        : source_(source), place_(findTiffPage(source, pageNumber)), tiff_(source, place_, false), pixels_(tiff_),
          planes_(pixels_.planes()), tiled_(TIFFIsTiled(tiff_.get()) != 0),
          compression_(tiff_.field<std::uint16_t>(TIFFTAG_COMPRESSION)), workers_(mostWorkers) {
        setLayout(tiff_.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH), tiff_.field<std::uint32_t>(TIFFTAG_IMAGELENGTH),
                  pixels_.channels(), pixels_.type());
        requireCodec();
        measureCells();
        requireWholeCells();
        planBlocks();
        describe();
        addNotices();
    }

    void decode(const Block& block, int worker) override {
        Worker& own = workers_[blocks.independent ? static_cast<std::size_t>(worker) : 0];
        while (own.handles.size() < (byRows_ ? planes_.size() : 1)) {
            own.handles.push_back(std::make_unique<TiffHandle>(source_, place_, byRows_));
        }
        if (byRows_) {
            readRows(block, own);
            return;
        }
        const Region& region = block.region;
        for (int y = region.y; y < region.bottom(); y += cellHeight_) {
            for (int x = region.x; x < region.right(); x += cellWidth_) {
                const Region cell = Region{x, y, cellWidth_, cellHeight_}.intersected(region);
                if (pixels_.model() == TiffPixels::Model::YCbCr) {
                    readYCbCr(cell, block, *own.handles[0]);
                } else {
                    readCell(cell, block, own);
                }
            }
        }
    }

private:
    struct Worker {
        std::vector<std::unique_ptr<TiffHandle>> handles;
        std::shared_ptr<std::byte> stored;
        std::vector<std::byte> scratch;
    };

    bool isDeflated() const { return compression_ == COMPRESSION_ADOBE_DEFLATE || compression_ == COMPRESSION_DEFLATE; }

    void requireCodec() const {
        // Fax codes spell one bit a pixel, and libtiff would make up the rest of a wider row.
        const bool isFax = (compression_ >= COMPRESSION_CCITTRLE && compression_ <= COMPRESSION_CCITTFAX4) ||
                           compression_ == COMPRESSION_CCITTRLEW;
        if (isFax && pixels_.storedRowBytes(8) > 1) {
            throw damagedFault("CCITT, SamplesPerPixel");
        }
        if (TIFFIsCODECConfigured(compression_) == 0) {
            const bool jpeg2000 = compression_ == COMPRESSION_JP2000 || compression_ == 33003 || compression_ == 33005;
            throw variantFault(jpeg2000 ? "TIFF, JPEG 2000" : QStringLiteral("TIFF, Compression %1").arg(compression_));
        }
    }

    void measureCells() {
        const auto width = static_cast<std::uint32_t>(page.layout.width);
        const auto height = static_cast<std::uint32_t>(page.layout.height);
        const std::uint32_t cellWidth = tiled_ ? tiff_.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : width;
        const std::uint32_t cellHeight = tiled_ ? tiff_.field<std::uint32_t>(TIFFTAG_TILELENGTH)
                                                : std::min(height, tiff_.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP));
        requireSize(cellWidth, cellHeight);
        cellWidth_ = static_cast<int>(cellWidth);
        cellHeight_ = static_cast<int>(cellHeight);
        rowBytes_ = tiled_ ? TIFFTileRowSize64(tiff_.get()) : TIFFScanlineSize64(tiff_.get());
        // Some programs fill up the last strip, even where it is the only one.
        const std::size_t paddedRows =
            std::min<std::size_t>(tiff_.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP),
                                  height + static_cast<std::size_t>(rowsPerBand(rowBytes_ + 1)));
        paddedCellBytes_ = tiled_ ? TIFFTileSize64(tiff_.get()) : rowBytes_ * paddedRows;
        // A grey page that calls itself subsampled YCbCr gets rows from libtiff that are not its pixels.
        tiff_.check(pixels_.model() == TiffPixels::Model::YCbCr || rowBytes_ == pixels_.storedRowBytes(cellWidth_));
    }

    std::uint32_t cellIndex(int x, int y, std::uint16_t plane) const {
        const auto row = static_cast<std::uint32_t>(y);
        return tiled_ ? TIFFComputeTile(tiff_.get(), static_cast<std::uint32_t>(x), row, 0, plane)
                      : TIFFComputeStrip(tiff_.get(), row, plane);
    }

    /// Refuses a truncated file, or one that claims far more than it holds, before any memory is spent on it.
    void requireWholeCells() {
        if (compression_ == COMPRESSION_OJPEG) {
            return; // libtiff finds its data by other tags
        }
        const std::uint64_t ratio = bestTiffRatio(compression_);
        for (const std::uint16_t plane : planes_) {
            for (int y = 0; y < page.layout.height; y += cellHeight_) {
                const auto rows = static_cast<std::uint32_t>(std::min(cellHeight_, page.layout.height - y));
                const std::uint64_t bytes = tiled_ ? TIFFTileSize64(tiff_.get()) : TIFFVStripSize64(tiff_.get(), rows);
                for (int x = 0; x < page.layout.width; x += cellWidth_) {
                    const std::uint64_t offset = TIFFGetStrileOffset(tiff_.get(), cellIndex(x, y, plane));
                    const std::uint64_t stored = TIFFGetStrileByteCount(tiff_.get(), cellIndex(x, y, plane));
                    if (offset == 0 || stored == 0 || (ratio != 0 && stored < bytes / ratio)) {
                        throw truncatedFault();
                    }
                    source_.require(offset, compression_ == COMPRESSION_NONE ? bytes : stored);
                    largestStored_ = std::max(largestStored_, stored);
                }
            }
        }
    }

    void planBlocks() {
        constexpr std::size_t hugeStripBytes = std::size_t{16} << 20;
        const std::size_t cellBytes = std::max(rowBytes_ * planes_.size() * static_cast<std::size_t>(cellHeight_),
                                               page.layout.resized(cellWidth_, cellHeight_).bytes());
        const bool wholeCellsOnly = compression_ == COMPRESSION_JBIG || compression_ == COMPRESSION_WEBP ||
                                    compression_ == COMPRESSION_LERC || pixels_.model() == TiffPixels::Model::YCbCr;
        byRows_ = !tiled_ && cellBytes > hugeStripBytes && !wholeCellsOnly;
        if (byRows_) {
            return;
        }
        const int cellsAcross = ceilDiv(page.layout.width, cellWidth_);
        const int cells = std::min(rowsPerBand(page.layout.resized(cellWidth_, cellHeight_).bytes()),
                                   cellsAcross * ceilDiv(page.layout.height, cellHeight_));
        // Old-style JPEG is one stream, however it is cut.
        blocks = {cellWidth_ * std::min(cells, cellsAcross), cellHeight_ * std::max(1, cells / cellsAcross),
                  compression_ != COMPRESSION_OJPEG, 0, (isDeflated() ? 3 : 1) * cellBytes + largestStored_};
    }

    void describe() {
        page.layout.maxValue = pixels_.maxValue();
        std::uint16_t white = 0;
        if (QByteArrayView(tiff_.field<const char*>(TIFFTAG_SOFTWARE)).startsWith(tiffSoftwareName) &&
            TIFFGetField(tiff_.get(), TIFFTAG_MAXSAMPLEVALUE, &white) != 0 && white > 0) {
            page.layout.maxValue = std::min<int>(white, page.layout.maxValue);
        }
        page.hasAlpha = pixels_.hasAlpha();
        page.pageCount = place_.pageCount;
        page.orientation = Orientation::fromTag(tiff_.field<std::uint16_t>(TIFFTAG_ORIENTATION));
        std::uint32_t length = 0;
        const char* profile = nullptr;
        if ((pixels_.convertedModel().isEmpty() || pixels_.model() == TiffPixels::Model::YCbCr) &&
            TIFFGetField(tiff_.get(), TIFFTAG_ICCPROFILE, &length, &profile) != 0) {
            page.colourProfile = QByteArray(profile, length);
        }
    }

    void addNotices() {
        const TiffSamples& samples = pixels_.samples();
        if (!pixels_.convertedModel().isEmpty()) {
            noticeConversionFrom(pixels_.convertedModel());
        }
        if (pixels_.model() == TiffPixels::Model::Inverted && samples.bits() > 1) {
            notice(Tr::bilingual("The file stores white as zero, so its values are inverted."));
        }
        if (samples.type() == SampleType::F32 && !samples.isNative()) {
            notice(Tr::bilingual("Samples of type %1 are converted to f32.").arg(samples.name()));
        }
        if (pixels_.bandsLeftOut() > 0) {
            notice(Tr::bilingual("%n further band(s) are left out.", nullptr, pixels_.bandsLeftOut()));
        }
        if (tiff_.field<std::uint32_t>(TIFFTAG_IMAGEDEPTH) > 1) {
            noticeFurtherImages();
        }
        if (place_.besideReducedCopies) {
            notice(Tr::bilingual("Copies of the image at lower resolutions are left out."));
        }
        if (place_.listBreaksOff) {
            notice(Tr::bilingual("The file refers to further pages that it does not hold."));
        }
    }

    /// Room for `rows` stored rows of each plane.
    std::byte* storedRows(Worker& own, std::size_t plane, int rows) const {
        const std::size_t planeBytes = rowBytes_ * static_cast<std::size_t>(rows);
        if (!own.stored) {
            own.stored = allocatePixels(planeBytes * planes_.size());
        }
        return own.stored.get() + plane * planeBytes;
    }

    void convertRow(std::span<const std::byte* const> rows, int width, RowTarget to, Worker& own) {
        if (pixels_.needsNoConversion()) {
            std::memcpy(to.colour, rows[0], page.layout.resized(width, 1).bytes());
        } else if (!pixels_.convert(rows, width, to, own.scratch)) {
            notice(Tr::bilingual("Precision is lost: some values are rounded to fit f32."));
        }
    }

    void readCell(const Region& cell, const Block& block, Worker& own) {
        TiffHandle& tiff = *own.handles[0];
        const bool inPlace = !tiled_ && pixels_.needsNoConversion();
        const auto bytes = static_cast<tmsize_t>(rowBytes_) * (tiled_ ? cellHeight_ : cell.height);
        std::vector<const std::byte*> rows;
        for (const std::uint16_t plane : planes_) {
            std::byte* const to = inPlace ? block.at(0, cell.y).colour : storedRows(own, rows.size(), cellHeight_);
            const std::uint32_t index = cellIndex(cell.x, cell.y, plane);
            if (isDeflated()) {
                readDeflatedCell(source_, tiff, index, to, static_cast<std::size_t>(bytes), paddedCellBytes_);
            } else {
                const auto read = tiled_ ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
                tiff.check(read(tiff.get(), index, to, bytes) == bytes);
            }
            rows.push_back(to);
        }
        for (int y = cell.y; y < cell.bottom() && !inPlace; ++y) {
            convertRow(rows, cell.width, block.at(cell.x, y), own);
            for (const std::byte*& row : rows) {
                row += rowBytes_;
            }
        }
    }

    /// For strips too large to decode whole. Each plane has a handle, which keeps its place in its strip.
    void readRows(const Block& block, Worker& own) {
        std::vector<const std::byte*> rows(planes_.size());
        for (int y = block.region.y; y < block.region.bottom(); ++y) {
            for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
                TiffHandle& tiff = *own.handles[plane];
                std::byte* const to = storedRows(own, plane, 1);
                tiff.check(TIFFReadScanline(tiff.get(), to, static_cast<std::uint32_t>(y), planes_[plane]) > 0);
                rows[plane] = to;
            }
            convertRow(rows, page.layout.width, block.at(0, y), own);
        }
        for (const auto& handle : own.handles) {
            handle->shed();
        }
    }

    /// libtiff's RGBA interface knows the subsampling and the coefficients, and loses nothing of 8-bit YCbCr.
    static void readYCbCr(const Region& cell, const Block& block, TiffHandle& tiff) {
        Canvas pixels({cell.width, cell.height, 1, SampleType::F32}); // any type of four bytes
        std::array<char, 1024> problem{};
        TIFFRGBAImage reader{};
        if (TIFFRGBAImageBegin(&reader, tiff.get(), 1, problem.data()) == 0) {
            throw variantFault(problem.data());
        }
        reader.req_orientation = reader.orientation;
        reader.col_offset = cell.x;
        reader.row_offset = cell.y;
        const int done = TIFFRGBAImageGet(&reader, pixels.row<std::uint32_t>(0), static_cast<std::uint32_t>(cell.width),
                                          static_cast<std::uint32_t>(cell.height));
        TIFFRGBAImageEnd(&reader);
        tiff.check(done != 0);
        for (int y = 0; y < cell.height; ++y) {
            auto* const row = pixels.row<std::byte>(y);
            qToLittleEndian<quint32>(row, cell.width, row);
            copyStrided({row, 4}, {block.at(cell.x, cell.y + y).colour, 3}, 3, cell.width);
        }
    }

    const ByteSource& source_;
    TiffPage place_;
    TiffHandle tiff_; ///< for the tags; each worker decodes with handles of its own
    TiffPixels pixels_;
    std::vector<std::uint16_t> planes_;
    bool tiled_;
    std::uint16_t compression_;
    int cellWidth_ = 0;
    int cellHeight_ = 0;
    std::size_t rowBytes_ = 0; ///< of one plane of a cell
    std::size_t paddedCellBytes_ = 0;
    std::uint64_t largestStored_ = 0;
    bool byRows_ = false;
    std::vector<Worker> workers_;
};

} // namespace

std::unique_ptr<Decoder> openTiff(const ByteSource& source, int page) {
    return std::make_unique<TiffDecoder>(source, page);
}

} // namespace pixelscope::io
