#pragma once

#include "core/io/blocks.h"

namespace pixelscope {

/// What a header tells people, besides the layout and the axes.
struct FileFacts {
    QString format;
    int bands = 1; ///< of a pixel, alpha among them
    bool alpha = false;
    bool furtherBands = false; ///< that only Bands::All reads
    std::optional<PixelSize> pixelSize = {};
    QString profile = {}; ///< its description
    using Field = ExifField;
    std::vector<Field> exif = {};
    bool cutOff = false; ///< it ends before its last page
    std::optional<Sensor> sensor = {};
};

/// One page of an image file, told by its content. Every failure is an InputError that names the file and the cause.
class ImageFile {
public:
    /// Receives `part` of `band`: some of the pixels asked for. The band is valid only during the call.
    using BandVisitor = std::function<void(const Image& band, const Region& part)>;

    /// Reads the header only. Pages count from 1. `waiting` can cancel the wait for a pipe, and stays at 0.
    explicit ImageFile(const Path& path, int page = 1, const Progress& waiting = {}, Bands bands = Bands::Colours);

    /// Another page of the same open file, without the notice that other pages are left out. Any thread may call it.
    ImageFile atPage(int page) const;
    /// All pages, as atPage gives them.
    Stack stack() const;

    /// Of the upright image.
    const Layout& layout() const { return layout_; }
    int pageCount() const;
    Axes axes() const;
    FileFacts facts() const;

    /// The file's GDAL_NODATA, as such a sample is decoded. Empty also where no sample can have that value.
    std::optional<double> nodata() const { return header_.nodata; }

    /// What is changed or left out, without the file's name. Complete after read() or scan().
    Messages notices() const { return notices_; }

    /// Decodes the whole page, upright.
    Picture read(const Progress& progress = {});

    /// A small, upright and approximate picture of the page, to be shown until read() is done and never to be measured.
    /// Only a large baseline JPEG has one: a pixel for each 8 × 8. Any thread may call it.
    std::optional<Image> preview(const Progress& progress = {}) const;

    /// Hands over each pixel of the upright `region` once, in bounded memory, while decoding goes on. The pixels come
    /// in no particular order or orientation. May be called more than once.
    void scan(const Region& region, const BandVisitor& visit, const Progress& progress = {},
              io::Visits visits = io::Visits::OneAtATime);

    /// What read() would give, without alpha and with only the outline of its image.
    Picture outline() const;
    /// Whether the page is stored in several pieces, upright, and as colours without alpha.
    bool hasRows() const;
    /// For such a page. The reader's failures and notices are those of read().
    std::unique_ptr<io::RowReader> rows(const Progress& progress = {});

private:
    struct OpenFile;
    class Rows;

    ImageFile(std::shared_ptr<const OpenFile> file, int page);

    /// One that has not been used yet.
    std::unique_ptr<io::Decoder> takeDecoder();
    Picture described(const Picture& samples) const;
    /// Runs `body` on a decoder, and adds its notices.
    void decode(const std::function<void(io::Decoder&)>& body);
    /// `alpha` is what becomes of it beside colours; among bands it is always the last.
    Picture decodeRegion(const Region& region, io::AlphaUse alpha, const Progress& progress);
    Image readRows(const Region& rows, const Progress& progress);

    std::shared_ptr<const OpenFile> file_;
    int page_;
    std::unique_ptr<io::Decoder> unused_;
    io::PageHeader header_;
    bool inOnePiece_;
    Layout layout_;
    Messages notices_;
};

/// An image that has a layout and no samples, and takes no memory: it stands for one that passes by in bands.
Image outlineOf(const Layout& layout);

/// Lower case, without the dot: what to offer in a file dialog, and to pick from a folder.
QStringList readableExtensions();

} // namespace pixelscope
