#include "core/io/tiff.h"
#include "core/io/tiff_deflate.h"
#include "core/io/tiff_writer.h"

#include <QMap>

#include <unordered_set>

namespace pixelscope::io {
namespace {

/// How a page is cut into cells: its strips or tiles.
struct TiffCells {
    static TiffCells of(const TiffHandle& tiff, const Layout& page) {
        const bool tiled = TIFFIsTiled(tiff.get()) != 0;
        const auto pageHeight = static_cast<std::uint32_t>(page.height);
        const auto stripRows = tiff.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP);
        const std::uint32_t width =
            tiled ? tiff.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : static_cast<std::uint32_t>(page.width);
        const std::uint32_t height =
            tiled ? tiff.field<std::uint32_t>(TIFFTAG_TILELENGTH) : std::min(pageHeight, stripRows);
        requireSize(width, height);

        const std::size_t rowBytes = tiled ? TIFFTileRowSize64(tiff.get()) : TIFFScanlineSize64(tiff.get());
        // Some programs fill up the last strip, even where it is the only one.
        const auto paddedRows =
            std::min<std::size_t>(stripRows, pageHeight + static_cast<std::size_t>(rowsPerBand(rowBytes + 1)));
        return {tiled, static_cast<int>(width), static_cast<int>(height), rowBytes,
                tiled ? TIFFTileSize64(tiff.get()) : rowBytes * paddedRows};
    }

    bool tiled = false;
    int width = 0;
    int height = 0;
    std::size_t rowBytes = 0;    ///< of one plane
    std::size_t paddedBytes = 0; ///< the most that one may hold
};

/// The most bytes that one stored byte can give, or 0 where a codec has no such bound.
std::uint64_t bestTiffRatio(int compression) {
    static const QMap<int, std::uint64_t> ratios{{COMPRESSION_NONE, 1},
                                                 {COMPRESSION_PACKBITS, 64},
                                                 {COMPRESSION_DEFLATE, bestDeflateRatio},
                                                 {COMPRESSION_ADOBE_DEFLATE, bestDeflateRatio},
                                                 {COMPRESSION_LZW, 4096},
                                                 {COMPRESSION_JPEG, 4096},
                                                 {COMPRESSION_LZMA, 1 << 16},
                                                 {COMPRESSION_ZSTD, 1 << 16}};
    return ratios.value(compression);
}

std::uint32_t cellIndex(const TiffHandle& tiff, Point pixel, std::uint16_t plane) {
    const auto row = static_cast<std::uint32_t>(pixel.y);
    return TIFFIsTiled(tiff.get()) != 0
               ? TIFFComputeTile(tiff.get(), static_cast<std::uint32_t>(pixel.x), row, 0, plane)
               : TIFFComputeStrip(tiff.get(), row, plane);
}

/// libtiff's RGBA interface knows the subsampling and the coefficients, and loses nothing of 8-bit YCbCr.
void readYCbCrCell(const Region& cell, const Block& block, TiffHandle& tiff) {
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

/// Decodes a page by its cells: its strips or tiles.
class TiffDecoder : public Decoder {
public:
    TiffDecoder(const TiffFile& file, int pageNumber, Bands bands)
        : source_(file.source), place_(file.page(pageNumber)), tags_(file.first.at(place_.directory)),
          tiff_(source_, place_), pixels_(tiff_, file.imageJ, bands), planes_(pixels_.planes()),
          compression_(tiff_.field<std::uint16_t>(TIFFTAG_COMPRESSION)), workers_(mostWorkers) {
        page = file.shared;
        setLayout(tiff_.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH), tiff_.field<std::uint32_t>(TIFFTAG_IMAGELENGTH),
                  pixels_.channels(), pixels_.type());
        requireCodec();
        cells_ = TiffCells::of(tiff_, page.layout);
        // A grey page that calls itself subsampled YCbCr gets rows from libtiff that are not its pixels.
        tiff_.check(pixels_.model() == TiffPixels::Model::YCbCr ||
                    cells_.rowBytes == pixels_.storedRowBytes(cells_.width));
        planBlocks(checkStoredCells());
        describe();
        addNotices();
    }

    void decode(const Block& block, int worker) override {
        if (bareRows_) {
            readBareRows(block);
            return;
        }
        Worker& own = workers_[blocks.independent ? static_cast<std::size_t>(worker) : 0];
        if (byRows_) {
            mapping_ ? mapping_->use([&] { readRows(block, own); }) : readRows(block, own);
            return;
        }
        openHandles(own, 1);
        const Region& region = block.region;
        for (int y = region.y; y < region.bottom(); y += cells_.height) {
            for (int x = region.x; x < region.right(); x += cells_.width) {
                const Region cell = Region{x, y, cells_.width, cells_.height}.intersected(region);
                if (pixels_.model() != TiffPixels::Model::YCbCr) {
                    readCell(cell, block, own);
                } else if (!unwritten_.contains(cellIndex(*own.handles[0], {x, y}, 0))) {
                    readYCbCrCell(cell, block, *own.handles[0]);
                } else {
                    for (int row = y; row < cell.bottom(); ++row) {
                        std::fill_n(block.at(x, row).colour, 3 * cell.width, blankRow_[0]);
                    }
                }
            }
        }
    }

private:
    struct Worker {
        std::vector<std::unique_ptr<TiffHandle>> handles;
        std::optional<PixelMemory> stored;
        std::vector<std::byte> scratch;
        std::unique_ptr<DeflatedCells> deflated;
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

    void openHandles(Worker& own, std::size_t count) const {
        while (own.handles.size() < count) {
            own.handles.push_back(std::make_unique<TiffHandle>(source_, place_, mapping_.get()));
        }
    }

    /// Asks the tags, as libtiff makes up zeros for the cells that they lack, and cuts a single strip into several.
    bool isUnwritten(std::uint32_t cell) const {
        const auto isZero = [&](int tag) { return tags_.numberAt(tag, tags_.count(tag) == 1 ? 0 : cell) == 0U; };
        constexpr std::size_t mostBytes = std::size_t{1} << 28;
        return cells_.tiled
                   ? isZero(TIFFTAG_TILEOFFSETS) && isZero(TIFFTAG_TILEBYTECOUNTS) && cells_.paddedBytes <= mostBytes
                   : isZero(TIFFTAG_STRIPOFFSETS) && isZero(TIFFTAG_STRIPBYTECOUNTS) && cells_.rowBytes <= mostBytes;
    }

    /// Refuses a truncated file, or one that claims far more than it holds, before any memory is spent on it.
    /// Returns the size of the largest cell, as it is stored.
    std::uint64_t checkStoredCells() {
        if (compression_ == COMPRESSION_OJPEG) {
            return 0; // libtiff finds its data by other tags
        }
        const std::uint64_t ratio = bestTiffRatio(compression_);
        std::uint64_t largest = 0;
        for (const std::uint16_t plane : planes_) {
            for (int y = 0; y < page.layout.height; y += cells_.height) {
                const auto rows = static_cast<std::uint32_t>(std::min(cells_.height, page.layout.height - y));
                const auto bytes = cells_.tiled ? TIFFTileSize64(tiff_.get()) : TIFFVStripSize64(tiff_.get(), rows);
                for (int x = 0; x < page.layout.width; x += cells_.width) {
                    const std::uint32_t cell = cellIndex(tiff_, {x, y}, plane);
                    const std::uint64_t offset = TIFFGetStrileOffset(tiff_.get(), cell);
                    const std::uint64_t stored = TIFFGetStrileByteCount(tiff_.get(), cell);
                    if (offset == 0 && isUnwritten(cell)) {
                        unwritten_.insert(cell);
                    } else if (offset == 0 || stored == 0 || (ratio != 0 && stored < bytes / ratio)) {
                        throw truncatedFault();
                    } else {
                        source_.require(offset, compression_ == COMPRESSION_NONE ? bytes : stored);
                        largest = std::max(largest, stored);
                    }
                }
            }
        }
        return largest;
    }

    /// Where the pixels start, if the file holds them in one piece and, but for their byte order, as we do.
    std::optional<std::uint64_t> findBareRows() const {
        if (compression_ != COMPRESSION_NONE || cells_.tiled || !pixels_.needsNoConversion() || !unwritten_.empty() ||
            tiff_.field<std::uint16_t>(TIFFTAG_FILLORDER) != FILLORDER_MSB2LSB) {
            return {};
        }
        const std::uint64_t start = TIFFGetStrileOffset(tiff_.get(), 0);
        for (int y = 0; y < page.layout.height; y += cells_.height) {
            if (TIFFGetStrileOffset(tiff_.get(), cellIndex(tiff_, {0, y}, 0)) !=
                start + cells_.rowBytes * static_cast<std::size_t>(y)) {
                return {};
            }
        }
        return start + place_.pixelShift;
    }

    void readBareRows(const Block& block) const {
        std::byte* const to = block.at(0, block.region.y).colour;
        const Layout rows = page.layout.resized(page.layout.width, block.region.height);
        source_.read(*bareRows_ + cells_.rowBytes * static_cast<std::size_t>(block.region.y), to, rows.bytes());
        const auto count = static_cast<qsizetype>(rows.bytes() / sampleBytes(rows.type));
        if (tags_.order() != std::endian::native && rows.type != SampleType::U8) {
            rows.type == SampleType::U16 ? qbswap<2>(to, count, to) : qbswap<4>(to, count, to);
        }
    }

    void planBlocks(std::uint64_t largestStored) {
        bareRows_ = findBareRows();
        if (bareRows_) {
            blocks.independent = true;
            return;
        }
        constexpr std::size_t hugeStripBytes = std::size_t{16} << 20;
        const std::size_t cellBytes =
            std::max(cells_.rowBytes * planes_.size() * static_cast<std::size_t>(cells_.height),
                     page.layout.resized(cells_.width, cells_.height).bytes());
        const bool wholeCellsOnly = compression_ == COMPRESSION_JBIG || compression_ == COMPRESSION_WEBP ||
                                    compression_ == COMPRESSION_LERC || pixels_.model() == TiffPixels::Model::YCbCr;
        byRows_ = !cells_.tiled && cellBytes > hugeStripBytes && !wholeCellsOnly;
        if (byRows_) {
            mapping_ = place_.pixelShift == 0 ? source_.map() : nullptr;
            return;
        }
        const int cellsAcross = ceilDiv(page.layout.width, cells_.width);
        const int perBlock = std::min(rowsPerBand(page.layout.resized(cells_.width, cells_.height).bytes()),
                                      cellsAcross * ceilDiv(page.layout.height, cells_.height));
        // Old-style JPEG is one stream, however it is cut.
        blocks = {cells_.width * std::min(perBlock, cellsAcross),
                  cells_.height * std::max(1, perBlock / cellsAcross),
                  compression_ != COMPRESSION_OJPEG,
                  0,
                  cellBytes + (isDeflated() ? cellBytes : largestStored),
                  cells_.height};
    }

    void describe() {
        page.layout.maxValue = pixels_.maxValue();
        std::uint16_t white = 0;
        if (QByteArrayView(tiff_.field<const char*>(TIFFTAG_SOFTWARE)).startsWith(tiffSoftwareName) &&
            TIFFGetField(tiff_.get(), TIFFTAG_MAXSAMPLEVALUE, &white) != 0 && white > 0) {
            page.layout.maxValue = std::min<int>(white, page.layout.maxValue);
        }
        page.hasAlpha = pixels_.hasAlpha();
        if (pixels_.hasOtherBands()) {
            page.storedBands = tiff_.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
        }
        page.bandsLeftOut = pixels_.bandsLeftOut();
        page.premultiplied = pixels_.isPremultiplied();
        noteTags(tags_, page);
        if (!page.pixelSize) {
            page.setDensity(densityOf(tags_));
        }
        readNodata();
        page.orientation = Orientation::fromTag(tiff_.field<std::uint16_t>(TIFFTAG_ORIENTATION));
        std::uint32_t length = 0;
        const char* profile = nullptr;
        if ((pixels_.convertedModel().isEmpty() || pixels_.model() == TiffPixels::Model::YCbCr) &&
            TIFFGetField(tiff_.get(), TIFFTAG_ICCPROFILE, &length, &profile) != 0) {
            page.colourProfile = QByteArray(profile, length);
        }
    }

    void readNodata() {
        const QByteArray text = QByteArray(tags_.bytes(TIFFTAG_GDAL_NODATA, 400).constData()).trimmed().toLower();
        bool isNumber = true;
        double value = text.contains("nan") ? qQNaN() : text.toDouble(&isNumber);
        // Programs print the end of the floats' range with six or seven digits, which are another float's.
        if (constexpr double end = std::numeric_limits<float>::max();
            text.size() < 16 && std::abs(std::abs(value) / end - 1) < 2e-6) {
            value = std::copysign(end, value);
        }
        const std::size_t bands = tiff_.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
        if (isNumber) {
            blankRow_ = pixels_.samples().rowOf(
                value, unwritten_.empty() ? bands : bands * static_cast<std::size_t>(cells_.width));
        }
        if (!blankRow_.empty() && pixels_.model() > TiffPixels::Model::Inverted) {
            notice(Tr::bilingual("The nodata value is left out, as the samples are converted to colours."));
            page.unread << Message("nodata");
        } else if (!blankRow_.empty()) {
            Canvas pixel(page.layout.resized(1, 1));
            std::vector<std::byte> scratch;
            const std::vector<const std::byte*> rows(planes_.size(), blankRow_.data());
            pixels_.convert(rows, 1, value, {pixel.row<std::byte>(0), nullptr}, scratch);
            page.nodata = pixel.image().sample(0, 0, 0);
            storedNodata_ = value;
        }
        blankRow_.resize(unwritten_.empty() ? 0 : cells_.rowBytes);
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
        noticeBandsLeftOut(pixels_.bandsLeftOut());
        if (samples.bits() > 24 && !samples.isNative()) {
            page.unread << Tr::bilingual("samples of type %1").arg(samples.name());
        }
        if (pixels_.hasDisplayTable() ||
            (tags_.has(TIFFTAG_COLORMAP) && pixels_.model() != TiffPixels::Model::Palette)) {
            notice(Tr::bilingual("The display table is not applied: the stored values are read."));
            page.note(Metadata::DisplayTable);
        }
        if (!unwritten_.empty()) {
            notice(Tr::bilingual("Strips or tiles that the file leaves out hold its nodata value, or else 0."));
        }
        noticeFurtherImages(
            static_cast<int>(std::min<std::uint32_t>(tiff_.field<std::uint32_t>(TIFFTAG_IMAGEDEPTH), maxPixels)) - 1);
    }

    /// Room for `rows` stored rows of each plane.
    std::byte* storedRows(Worker& own, std::size_t plane, int rows) const {
        const std::size_t planeBytes = cells_.rowBytes * static_cast<std::size_t>(rows);
        if (!own.stored) {
            own.stored.emplace(planeBytes * planes_.size());
        }
        return own.stored->data() + plane * planeBytes;
    }

    void convertRow(std::span<const std::byte* const> rows, int width, RowTarget to, Worker& own) {
        if (pixels_.needsNoConversion()) {
            std::memcpy(to.colour, rows[0], page.layout.resized(width, 1).bytes());
        } else {
            noticeNarrowing(pixels_.convert(rows, width, storedNodata_, to, own.scratch));
        }
    }

    void readCell(const Region& cell, const Block& block, Worker& own) {
        TiffHandle& tiff = *own.handles[0];
        const bool inPlace = !cells_.tiled && pixels_.needsNoConversion();
        const auto bytes = static_cast<tmsize_t>(cells_.rowBytes) * (cells_.tiled ? cells_.height : cell.height);
        std::vector<const std::byte*> rows;
        for (const std::uint16_t plane : planes_) {
            std::byte* const to = inPlace ? block.at(0, cell.y).colour : storedRows(own, rows.size(), cells_.height);
            const std::uint32_t index = cellIndex(tiff, {cell.x, cell.y}, plane);
            if (unwritten_.contains(index)) {
                for (tmsize_t at = 0; at < bytes; at += static_cast<tmsize_t>(cells_.rowBytes)) {
                    std::memcpy(to + at, blankRow_.data(), cells_.rowBytes);
                }
            } else if (isDeflated()) {
                if (!own.deflated) {
                    own.deflated = std::make_unique<DeflatedCells>();
                }
                own.deflated->read(source_, tiff, index, to, static_cast<std::size_t>(bytes), cells_.paddedBytes);
            } else {
                const auto read = cells_.tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
                tiff.check(read(tiff.get(), index, to, bytes) == bytes);
            }
            rows.push_back(to);
        }
        for (int y = cell.y; y < cell.bottom() && !inPlace; ++y) {
            convertRow(rows, cell.width, block.at(cell.x, y), own);
            for (const std::byte*& row : rows) {
                row += cells_.rowBytes;
            }
        }
    }

    /// For strips too large to decode whole. Each plane has a handle, which keeps its place in its strip.
    void readRows(const Block& block, Worker& own) {
        openHandles(own, planes_.size());
        std::vector<const std::byte*> rows(planes_.size());
        for (int y = block.region.y; y < block.region.bottom(); ++y) {
            for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
                TiffHandle& tiff = *own.handles[plane];
                std::byte* const to = storedRows(own, plane, 1);
                const bool blank = unwritten_.contains(cellIndex(tiff, {0, y}, planes_[plane]));
                tiff.check(blank ||
                           TIFFReadScanline(tiff.get(), to, static_cast<std::uint32_t>(y), planes_[plane]) > 0);
                rows[plane] = blank ? blankRow_.data() : to;
            }
            convertRow(rows, page.layout.width, block.at(0, y), own);
        }
    }

    const ByteSource& source_;
    TiffPage place_;
    TiffDirectory tags_;
    TiffHandle tiff_; ///< for the header; each worker decodes with handles of its own
    TiffPixels pixels_;
    std::vector<std::uint16_t> planes_;
    std::uint16_t compression_;
    TiffCells cells_;
    bool byRows_ = false;
    std::optional<std::uint64_t> bareRows_;
    std::unordered_set<std::uint32_t> unwritten_; ///< the cells that were left out on purpose
    std::vector<std::byte> blankRow_;             ///< what those hold
    double storedNodata_ = NAN;
    std::unique_ptr<Mapping> mapping_;
    std::vector<Worker> workers_;
};

} // namespace

Pages openTiff(const ByteSource& source) {
    const auto file = std::make_shared<const TiffFile>(source);
    return {[file](int page, Bands bands) { return std::make_unique<TiffDecoder>(*file, page, bands); }, file->axes,
            file->notices, file->cutOff};
}

} // namespace pixelscope::io
