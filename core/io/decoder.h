#pragma once

#include "core/io/rows.h"

#include <mutex>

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

/// What a file may hold that no Picture carries.
enum class Metadata { PixelSize, ImageJ, Ome, DisplayTable, GeoTiff, PrivateTags, Exif, Xmp, Iptc, PngColour, Text };

/// What a file says about one of its pages.
struct PageHeader {
    void note(Metadata kind);

    /// Notes a pixel size, unless it is one that programs write by default. `perInch` turns the densities into dpi.
    void noteDensity(double x, double y, double perInch);

    Layout layout;         ///< as stored
    bool hasAlpha = false; ///< of the layout's type and maxValue
    bool blankAlphaIsPadding = false;
    Orientation orientation;
    QByteArray colourProfile;
    bool premultiplied = false;
    Messages metadata; ///< as in Picture
    std::optional<double> nodata;
    int pageCount = 1;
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

    static constexpr int mostWorkers = 32;

protected:
    /// Sets the layout, and plans bands of whole rows. Refuses a size past the limits.
    void setLayout(std::uint64_t width, std::uint64_t height, int channels, SampleType type);

    /// Any thread may call it, and any number of times.
    void notice(const Message& text);
    void noticeConversionFrom(const QString& colourModel);
    void noticeFurtherImages(int count); ///< of none, nothing is said

    PageHeader page;
    BlockPlan blocks;

private:
    mutable std::mutex noticesMutex_;
    Messages notices_;
};

/// The most bytes that one byte of Deflate can give. A file that claims more is refused before memory is spent on it.
constexpr std::uint64_t bestDeflateRatio = 1032;

/// Refuses a page, counted from 1, that the file does not have.
void requirePage(int page, int pageCount);

/// Refuses an empty image, and one past the limits.
void requireSize(std::uint64_t width, std::uint64_t height);

} // namespace pixelscope::io
