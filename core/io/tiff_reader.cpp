#include "core/image/pixel_memory.h"
#include "core/io/file_fault.h"
#include "core/io/read_formats.h"
#include "core/io/rows.h"
#include "core/io/tiff_cells.h"
#include "core/io/tiff_deflate.h"
#include "core/io/tiff_directory.h"
#include "core/io/tiff_pixels.h"
#include "core/io/tiff_ycbcr.h"
#include "core/support/tr.h"

#include <cstring>

namespace pixelscope::io {
namespace {

/// Decodes a page by its cells: its strips or tiles.
class TiffDecoder : public Decoder {
public:
    TiffDecoder(const ByteSource& source, int pageNumber)
        : source_(source), place_(findTiffPage(source, pageNumber)), tiff_(source, place_, false), pixels_(tiff_),
          planes_(pixels_.planes()), compression_(tiff_.field<std::uint16_t>(TIFFTAG_COMPRESSION)),
          workers_(mostWorkers) {
        setLayout(tiff_.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH), tiff_.field<std::uint32_t>(TIFFTAG_IMAGELENGTH),
                  pixels_.channels(), pixels_.type());
        requireCodec();
        cells_ = TiffCells::of(tiff_, page.layout);
        // A grey page that calls itself subsampled YCbCr gets rows from libtiff that are not its pixels.
        tiff_.check(pixels_.model() == TiffPixels::Model::YCbCr ||
                    cells_.rowBytes == pixels_.storedRowBytes(cells_.width));
        planBlocks(checkStoredCells(source, tiff_, page.layout, planes_));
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
        for (int y = region.y; y < region.bottom(); y += cells_.height) {
            for (int x = region.x; x < region.right(); x += cells_.width) {
                const Region cell = Region{x, y, cells_.width, cells_.height}.intersected(region);
                if (pixels_.model() == TiffPixels::Model::YCbCr) {
                    readYCbCrCell(cell, block, *own.handles[0]);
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

    void planBlocks(std::uint64_t largestStored) {
        constexpr std::size_t hugeStripBytes = std::size_t{16} << 20;
        const std::size_t cellBytes =
            std::max(cells_.rowBytes * planes_.size() * static_cast<std::size_t>(cells_.height),
                     page.layout.resized(cells_.width, cells_.height).bytes());
        const bool wholeCellsOnly = compression_ == COMPRESSION_JBIG || compression_ == COMPRESSION_WEBP ||
                                    compression_ == COMPRESSION_LERC || pixels_.model() == TiffPixels::Model::YCbCr;
        byRows_ = !cells_.tiled && cellBytes > hugeStripBytes && !wholeCellsOnly;
        if (byRows_) {
            return;
        }
        const int cellsAcross = ceilDiv(page.layout.width, cells_.width);
        const int perBlock = std::min(rowsPerBand(page.layout.resized(cells_.width, cells_.height).bytes()),
                                      cellsAcross * ceilDiv(page.layout.height, cells_.height));
        // Old-style JPEG is one stream, however it is cut.
        blocks = {cells_.width * std::min(perBlock, cellsAcross), cells_.height * std::max(1, perBlock / cellsAcross),
                  compression_ != COMPRESSION_OJPEG, 0, (isDeflated() ? 3 : 1) * cellBytes + largestStored};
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
        page.bandsLeftOut = pixels_.bandsLeftOut();
        page.nodata = decodedNodata();
        page.orientation = Orientation::fromTag(tiff_.field<std::uint16_t>(TIFFTAG_ORIENTATION));
        std::uint32_t length = 0;
        const char* profile = nullptr;
        if ((pixels_.convertedModel().isEmpty() || pixels_.model() == TiffPixels::Model::YCbCr) &&
            TIFFGetField(tiff_.get(), TIFFTAG_ICCPROFILE, &length, &profile) != 0) {
            page.colourProfile = QByteArray(profile, length);
        }
    }

    std::optional<double> decodedNodata() const {
        const QByteArray tag = TiffDirectory::first(source_).at(place_.directory).bytes(TIFFTAG_GDAL_NODATA, 400);
        const QByteArray text = QByteArray(tag.constData()).trimmed().toLower();
        bool isNumber = true;
        const double value = text.contains("nan") ? qQNaN() : text.toDouble(&isNumber);
        const std::vector<std::byte> row =
            pixels_.samples().rowOf(value, tiff_.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL));
        if (!isNumber || row.empty() || pixels_.model() > TiffPixels::Model::Inverted) {
            return {};
        }
        Canvas pixel(page.layout.resized(1, 1));
        std::vector<std::byte> scratch;
        pixels_.convert(std::vector(planes_.size(), row.data()), 1, {pixel.row<std::byte>(0), nullptr}, scratch);
        return pixel.image().sample(0, 0, 0);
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
        const std::size_t planeBytes = cells_.rowBytes * static_cast<std::size_t>(rows);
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
        const bool inPlace = !cells_.tiled && pixels_.needsNoConversion();
        const auto bytes = static_cast<tmsize_t>(cells_.rowBytes) * (cells_.tiled ? cells_.height : cell.height);
        std::vector<const std::byte*> rows;
        for (const std::uint16_t plane : planes_) {
            std::byte* const to = inPlace ? block.at(0, cell.y).colour : storedRows(own, rows.size(), cells_.height);
            const std::uint32_t index = cellIndex(tiff, {cell.x, cell.y}, plane);
            if (isDeflated()) {
                readDeflatedCell(source_, tiff, index, to, static_cast<std::size_t>(bytes), cells_.paddedBytes);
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

    const ByteSource& source_;
    TiffPage place_;
    TiffHandle tiff_; ///< for the tags; each worker decodes with handles of its own
    TiffPixels pixels_;
    std::vector<std::uint16_t> planes_;
    std::uint16_t compression_;
    TiffCells cells_;
    bool byRows_ = false;
    std::vector<Worker> workers_;
};

} // namespace

std::unique_ptr<Decoder> openTiff(const ByteSource& source, int page) {
    return std::make_unique<TiffDecoder>(source, page);
}

} // namespace pixelscope::io
