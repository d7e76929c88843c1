#include "core/io/image_file.h"

#include "core/io/blocks.h"
#include "core/io/formats.h"
#include "core/io/tags.h"

namespace pixelscope {
namespace {

template <class Body>
auto reading(const Path& path, const Body& body) {
    return io::namingFile(Tr::bilingual("Cannot read “%1”. %2"), path, body);
}

io::FileFault changedFault() {
    return io::FileFault(Tr::bilingual("The file has changed since it was opened."));
}

Messages withNew(Messages known, const Messages& further) {
    std::ranges::copy_if(further, std::back_inserter(known),
                         [&](const Message& notice) { return !known.contains(notice); });
    return known;
}

} // namespace

/// What all pages share.
struct ImageFile::OpenFile {
    OpenFile(Path name, const Progress& waiting, Bands wanted)
        : path(std::move(name)), bands(wanted), source(io::openInputFile(path, waiting)),
          pages(io::findPages(*source)) {}

    std::unique_ptr<io::Decoder> decoderOf(int page) const {
        io::requirePage(page, pages.axes.pageCount());
        requireUnchanged();
        return pages.open(page, bands);
    }

    /// Planes from before and after would pass for one stack.
    void requireUnchanged() const {
        if (source->hasChanged()) {
            throw changedFault();
        }
    }

    Path path;
    Bands bands;
    std::unique_ptr<io::ByteSource> source;
    io::Pages pages;
};

class ImageFile::Rows : public io::RowReader {
public:
    Rows(ImageFile& page, const Progress& progress)
        : file_(page.file_), notices_(page.notices_), stored_(io::readRowsOf(page.takeDecoder(), progress)) {}

    void read(int top, Canvas& rows) override {
        reading(file_->path, [&] {
            stored_->read(top, rows);
            file_->requireUnchanged();
        });
    }
    void dropAbove(int y) override { stored_->dropAbove(y); }
    Messages notices() const override { return withNew(notices_, stored_->notices()); }

private:
    std::shared_ptr<const OpenFile> file_;
    Messages notices_;
    std::unique_ptr<io::RowReader> stored_;
};

ImageFile::ImageFile(const Path& path, int page, const Progress& waiting, Bands bands)
    : ImageFile(reading(path, [&] { return std::make_shared<const OpenFile>(path, waiting, bands); }), page) {
    if (pageCount() > 1) {
        notices_.prepend(Tr::bilingual("Page %1 of %2 is read; the other pages are left out.").arg(page, pageCount()) +
                         " " + Tr::bilingual("%1 reads them.").arg(QStringLiteral("--pages all")));
    }
}

ImageFile::ImageFile(std::shared_ptr<const OpenFile> file, int page)
    : file_(std::move(file)), page_(page), unused_(reading(file_->path, [&] { return file_->decoderOf(page); })),
      header_(unused_->header()), inOnePiece_(unused_->plan().height >= header_.layout.height),
      layout_(header_.orientation.upright(header_.layout)), notices_(unused_->notices() + file_->pages.notices) {
    layout_.channels += header_.hasAlpha && file_->bands == Bands::All ? 1 : 0;
    if (header_.pixelSize && header_.orientation.transpose) {
        std::swap(header_.pixelSize->x, header_.pixelSize->y);
    }
}

ImageFile ImageFile::atPage(int page) const {
    return {file_, page};
}

Stack ImageFile::stack() const {
    const ImageFile first = atPage(1);
    Stack stack{first.layout(), axes(), [file = file_](int page, const Progress& progress) {
                    ImageFile one(file, page);
                    const Picture picture = one.read(progress);
                    return Plane{picture, one.notices()};
                }};
    const io::BlockPlan& plan = first.unused_->plan();
    if (plan.independent && plan.rowStep < first.header_.layout.height && !first.header_.orientation.transpose) {
        stack.readRows = [file = file_](int page, const Region& rows, const Progress& progress) {
            return ImageFile(file, page).readRows(rows, progress);
        };
    }
    return stack;
}

int ImageFile::pageCount() const {
    return file_->pages.axes.pageCount();
}

Axes ImageFile::axes() const {
    return file_->pages.axes;
}

FileFacts ImageFile::facts() const {
    return {file_->pages.format, header_.storedBands.value_or(header_.layout.channels + (header_.hasAlpha ? 1 : 0)),
            header_.hasAlpha,    header_.bandsLeftOut > 0,
            header_.pixelSize,   io::profileDescription(header_.colourProfile),
            header_.exif,        file_->pages.cutOff,
            header_.sensor};
}

std::unique_ptr<io::Decoder> ImageFile::takeDecoder() {
    std::unique_ptr<io::Decoder> decoder = unused_ ? std::move(unused_) : file_->decoderOf(page_);
    if (decoder->header().layout != header_.layout || decoder->header().hasAlpha != header_.hasAlpha) {
        throw changedFault();
    }
    return decoder;
}

void ImageFile::decode(const std::function<void(io::Decoder&)>& body) {
    reading(file_->path, [&] {
        const std::unique_ptr<io::Decoder> decoder = takeDecoder();
        body(*decoder);
        file_->requireUnchanged();
        notices_ = withNew(notices_, decoder->notices());
    });
}

Picture ImageFile::decodeRegion(const Region& region, io::AlphaUse alpha, const Progress& progress) {
    std::optional<Picture> picture;
    decode([&](io::Decoder& decoder) {
        picture =
            io::decodeRegion(decoder, header_.orientation.storedRegion(region, header_.layout), header_.orientation,
                             file_->bands == Bands::All ? io::AlphaUse::LastBand : alpha, progress);
    });
    return *picture;
}

Picture ImageFile::read(const Progress& progress) {
    return described(decodeRegion(layout().bounds(), io::AlphaUse::Apart, progress));
}

Picture ImageFile::described(const Picture& samples) const {
    return {samples.image,  samples.alpha,     header_.colourProfile, header_.premultiplied,      header_.metadata,
            header_.nodata, header_.pixelSize, header_.pngColour,     file_->bands == Bands::All, header_.sensor};
}

std::optional<Image> ImageFile::preview(const Progress& progress) const {
    return reading(file_->path, [&]() -> std::optional<Image> {
        const std::unique_ptr<io::Decoder> decoder = file_->decoderOf(page_)->preview();
        if (!decoder) {
            return {};
        }
        const io::PageHeader& small = decoder->header();
        return io::decodeRegion(*decoder, small.layout.bounds(), small.orientation, io::AlphaUse::None, progress).image;
    });
}

Image ImageFile::readRows(const Region& rows, const Progress& progress) {
    const Region wanted{0, rows.y, layout().width, rows.height};
    if (wanted.empty() || wanted.intersected(layout().bounds()) != wanted || rows.width != wanted.width) {
        reading(file_->path, [&] { throw io::unlikePageFault(page_, layoutText(layout())); });
    }
    return decodeRegion(wanted, io::AlphaUse::None, progress).image;
}

void ImageFile::scan(const Region& region, const BandVisitor& visit, const Progress& progress, io::Visits visits) {
    const Region wanted = header_.orientation.storedRegion(region.intersected(layout().bounds()), header_.layout);
    decode([&](io::Decoder& decoder) {
        io::scanRegion(decoder, wanted, file_->bands == Bands::All ? io::AlphaUse::LastBand : io::AlphaUse::None,
                       visits, visit, progress);
    });
}

Picture ImageFile::outline() const {
    return described({outlineOf(layout_)});
}

bool ImageFile::hasRows() const {
    return !inOnePiece_ && header_.orientation == io::Orientation() && !header_.hasAlpha &&
           file_->bands == Bands::Colours;
}

std::unique_ptr<io::RowReader> ImageFile::rows(const Progress& progress) {
    return reading(file_->path, [&] { return std::make_unique<Rows>(*this, progress); });
}

Image outlineOf(const Layout& layout) {
    return Canvas(layout, std::make_shared<PixelMemory>(0)).image([](const Progress&) {
        throw std::logic_error("An outline has no samples");
    });
}

QStringList readableExtensions() {
    QStringList extensions;
    for (const io::Format& format : io::formats()) {
        extensions += QString(format.extensions).split(u' ', Qt::SkipEmptyParts);
    }
    return extensions;
}

} // namespace pixelscope
