#pragma once

#include "core/image/stack.h"
#include "core/io/decoder.h"

namespace pixelscope {

/// What a header tells people, besides the layout and the axes.
struct FileFacts {
    QString format;
    int bands = 1; ///< of a pixel, alpha among them
    bool alpha = false;
    bool furtherBands = false; ///< that only Bands::All reads
    std::optional<PixelSize> pixelSize = {};
    QString profile = {}; ///< its description
    /// The main EXIF fields: each one's name in the standard, its title, and its value.
    struct Field {
        QString name;
        QString title;
        QString value;
    };
    std::vector<Field> exif = {};
};

/// What is read of a pixel: its grey or its three colours with alpha beside them, or a Picture of all its bands.
enum class Bands { Colours, All };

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
    int pageCount() const { return header_.pageCount; }
    Axes axes() const;
    FileFacts facts() const;

    /// The file's GDAL_NODATA, as such a sample is decoded. Empty also where no sample can have that value.
    std::optional<double> nodata() const { return header_.nodata; }

    /// What is changed or left out, without the file's name. Complete after read() or scan().
    Messages notices() const { return notices_; }

    /// Decodes the whole page, upright.
    Picture read(const Progress& progress = {});

    /// Hands over each pixel of the upright `region` once, in bounded memory, while decoding goes on. The pixels come
    /// in no particular order or orientation, but never in two calls at once. May be called more than once.
    void scan(const Region& region, const BandVisitor& visit, const Progress& progress = {});

private:
    /// Runs `body` on a decoder that has not been used yet, and adds its notices.
    void decode(const std::function<void(io::Decoder&)>& body);

    Path path_;
    int page_;
    std::unique_ptr<io::ByteSource> source_;
    std::unique_ptr<io::Decoder> unused_;
    io::PageHeader header_;
    Layout layout_;
    Messages notices_;
};

/// Lower case, without the dot: what to offer in a file dialog, and to pick from a folder.
QStringList readableExtensions();

} // namespace pixelscope
