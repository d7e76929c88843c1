#pragma once

#include "core/image/stack.h"
#include "core/io/calibration.h"
#include "core/io/narrowing.h"
#include "core/io/rows.h"

#include <mutex>

namespace pixelscope {

/// What is read of a pixel: its grey or its three colours with alpha beside them, or a Picture of all its bands.
enum class Bands { Colours, All };

struct ExifField {
    QString name; ///< in the standard
    QString title;
    QString value;
};

} // namespace pixelscope

namespace pixelscope::io {

/// A rectangle of the stored image to decode, and the canvases that take it.
struct Block {
    Region region;
    Canvas* colour;
    Canvas* alpha;
    Point origin;      ///< the stored pixel at the top left corner of the canvases
    Progress progress; ///< for a decoder that spends long on one block

    RowTarget at(int x, int y) const;
};

/// Colour, and alpha where it is wanted.
struct Canvases {
    Canvases(const Layout& layout, bool withAlpha);

    Block block(const Region& region, Point origin) { return {region, &colour, alpha ? &*alpha : nullptr, origin, {}}; }
    Picture picture() const { return {colour.image(), alpha ? std::optional(alpha->image()) : std::nullopt}; }

    Canvas colour;
    std::optional<Canvas> alpha;
};

/// What a file may hold besides its samples, and a saved one may lack.
enum class Metadata {
    PixelSize,
    ImageJ,
    Ome,
    DisplayTable,
    GeoTiff,
    PrivateTags,
    Exif,
    Xmp,
    Iptc,
    PngColour,
    Text,
    Attributes,
    Sensor
};

Message titleOf(Metadata kind);

/// What a file says about one of its pages.
struct PageHeader {
    /// Of what no Picture carries.
    void note(Metadata kind);

    /// Takes the pixel size from it. One without a unit is only noted.
    void setDensity(const Density& density);

    Layout layout;         ///< as stored
    bool hasAlpha = false; ///< of the layout's type and maxValue
    Orientation orientation;
    QByteArray colourProfile;
    bool premultiplied = false;
    Messages metadata; ///< as in Picture
    std::optional<double> nodata;
    std::optional<PixelSize> pixelSize; ///< as stored
    QByteArray pngColour;
    std::vector<ExifField> exif;
    std::optional<Sensor> sensor;   ///< of the upright image
    std::optional<int> storedBands; ///< where Bands::All gives others than the colours and alpha
    int bandsLeftOut = 0;
    Messages unread; ///< names what else of the image is not read as it is stored
};

/// How a page is cut into blocks.
struct BlockPlan {
    int width = 0;
    int height = 0;
    bool independent = false;     ///< blocks may be decoded at once and in any order, or left out
    double preparation = 0;       ///< the share of all the work that the first block does for the others
    std::size_t scratchBytes = 0; ///< what the decoder itself needs for each worker
    int rowStep = 1;              ///< independent blocks may start at any multiple of it, and be less high
};

/// One pass over one page. The constructor reads the header. Failures are FileFaults.
class Decoder {
public:
    virtual ~Decoder() = default;

    const PageHeader& header() const { return page; }
    const BlockPlan& plan() const { return blocks; }
    Messages notices() const {
        const std::scoped_lock lock(noticesMutex_);
        return notices_;
    }

    /// Gets every block in reading order, one at a time, unless they are independent. `worker` is as in parallelFor,
    /// and below mostWorkers.
    virtual void decode(const Block& block, int worker) = 0;

    /// For blocks that are not independent: a second stage, also in order, which runs beside decode() of the next.
    virtual void complete(const Block& /*block*/, int /*worker*/) {}

    /// A decoder of a small and approximate picture of the page, where that is much quicker to get. Otherwise null.
    virtual std::unique_ptr<Decoder> preview() const { return nullptr; }

    static constexpr int mostWorkers = 32;

protected:
    /// Sets the layout, and plans bands of whole rows. Refuses a size past the limits.
    void setLayout(std::uint64_t width, std::uint64_t height, int channels, SampleType type);

    /// Any thread may call it, and any number of times.
    void notice(const Message& text);
    void noticeConversionFrom(const QString& colourModel);
    void noticeNarrowing(Narrowing narrowing);
    /// Of none, these two say nothing.
    void noticeFurtherImages(int count);
    void noticeBandsLeftOut(int count);

    PageHeader page;
    BlockPlan blocks;

private:
    mutable std::mutex noticesMutex_;
    Messages notices_;
};

/// The pages of a file, once they have been found.
struct Pages {
    /// Reads the header of one, counted from 1. Any thread may call it. This object must outlive the decoder.
    std::function<std::unique_ptr<Decoder>(int page, Bands bands)> open;
    Axes axes = {};
    Messages notices = {}; ///< about the whole file
    bool cutOff = false;   ///< it ends before its last page
    QString format = {};
};

Message missingPagesNotice();

inline Message furtherImagesNotice() {
    return Tr::bilingual("The file holds further frames or images; only the first is read.");
}

/// Of a page that does not fit into a stack; `description` says what it is.
FileFault unlikePageFault(int page, const QString& description);

/// The most bytes that one byte of Deflate can give. A file that claims more is refused before memory is spent on it.
constexpr std::uint64_t bestDeflateRatio = 1032;

/// Refuses a page, counted from 1, that the file does not have.
void requirePage(int page, int pageCount);

/// Refuses an empty image, and one past the limits.
inline void requireSize(std::uint64_t width, std::uint64_t height) {
    if (width == 0 || height == 0) {
        throw damagedFault(QStringLiteral("%1 × %2").arg(width).arg(height));
    }
    if (width > maxSide || height > maxSide || width * height > maxPixels) {
        throw FileFault(
            Tr::bilingual("At %1 × %2 pixels, the image is past the limit of %3 pixels a side and %4 in all.")
                .arg(width, height, maxSide, maxPixels));
    }
}

} // namespace pixelscope::io
