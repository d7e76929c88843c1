#include "core/io/image_file.h"

#include "core/io/decoding_pass.h"
#include "core/io/file_fault.h"
#include "core/io/input_file.h"
#include "core/io/read_formats.h"
#include "core/io/turnstile.h"
#include "core/support/tr.h"

#include <algorithm>

namespace pixelscope {
namespace {

template <class Body>
auto reading(const Path& path, const Body& body) {
    return io::namingFile(Tr::bilingual("Cannot read “%1”. %2"), path, body);
}

} // namespace

struct ImageFile::State {
    State(Path filePath, int pageNumber, const Progress& waiting)
        : path(std::move(filePath)), page(pageNumber), source(io::openInputFile(path, waiting)),
          unused(io::openDecoder(*source, page)), header(unused->header()),
          layout(header.orientation.upright(header.layout)), notices(unused->notices()) {}

    /// Runs `body` on a decoder that has not been used yet.
    template <class Body>
    void decode(const Body& body) {
        const std::unique_ptr<io::Decoder> decoder = unused ? std::move(unused) : io::openDecoder(*source, page);
        if (decoder->header().layout != header.layout || decoder->header().hasAlpha != header.hasAlpha) {
            throw io::FileFault(Tr::bilingual("The file changed while it was being read."));
        }
        io::DecodingPass pass(*decoder);
        body(pass);
        for (const Message& notice : decoder->notices()) {
            if (!notices.contains(notice)) {
                notices << notice;
            }
        }
    }

    Path path;
    int page;
    std::unique_ptr<io::ByteSource> source;
    std::unique_ptr<io::Decoder> unused;
    io::PageHeader header;
    Layout layout;
    Messages notices;
};

ImageFile::ImageFile(const Path& path, int page, const Progress& waiting)
    : state_(reading(path, [&] { return std::make_unique<State>(path, page, waiting); })) {
    if (pageCount() > 1) {
        state_->notices.prepend(
            Tr::bilingual("Page %1 of %2 is read; the other pages are left out.").arg(page, pageCount()));
    }
}

ImageFile::ImageFile(ImageFile&&) noexcept = default;
ImageFile& ImageFile::operator=(ImageFile&&) noexcept = default;
ImageFile::~ImageFile() = default;

const Layout& ImageFile::layout() const {
    return state_->layout;
}

int ImageFile::pageCount() const {
    return state_->header.pageCount;
}

std::optional<double> ImageFile::nodata() const {
    return state_->header.nodata;
}

Messages ImageFile::notices() const {
    return state_->notices;
}

Picture ImageFile::read(const Progress& progress) {
    return reading(state_->path, [&] {
        const io::PageHeader& header = state_->header;
        io::Canvases whole(layout(), header.hasAlpha);
        const auto inPlace = [&](const Region& region, int) { return whole.block(region, {}); };
        const auto turnUpright = [&](const io::Block& block) {
            header.orientation.place(block.colour->image(), block.region, whole.colour);
            if (whole.alpha) {
                header.orientation.place(block.alpha->image(), block.region, *whole.alpha);
            }
        };
        state_->decode([&](io::DecodingPass& pass) {
            if (header.orientation == io::Orientation()) {
                pass.run(header.layout.bounds(), inPlace, [](const io::Block&) {}, progress);
            } else {
                pass.run(header.layout.bounds(), pass.intoBuffers(header.hasAlpha), turnUpright, progress);
            }
        });

        Picture picture{whole.colour.image(), std::nullopt,    header.colourProfile,
                        header.premultiplied, header.metadata, header.nodata};
        const auto isSet = [](std::byte value) { return value != std::byte{0}; };
        if (whole.alpha && (!header.blankAlphaIsPadding || std::ranges::any_of(whole.alpha->bytes(), isSet))) {
            picture.alpha = whole.alpha->image();
        }
        return picture;
    });
}

void ImageFile::scan(const Region& region, const BandVisitor& visit, const Progress& progress) {
    const io::PageHeader& header = state_->header;
    const Region wanted = header.orientation.storedRegion(region.intersected(layout().bounds()), header.layout);
    io::Turnstile visiting;
    const auto handOver = [&](const io::Block& block) {
        if (const Region part = block.region.intersected(wanted); !part.empty()) {
            visiting.pass([&] {
                visit(block.colour->topRows(block.region.height),
                      {part.x - block.origin.x, part.y - block.origin.y, part.width, part.height});
            });
        }
    };
    reading(state_->path, [&] {
        state_->decode([&](io::DecodingPass& pass) { pass.run(wanted, pass.intoBuffers(false), handOver, progress); });
    });
}

QStringList readableExtensions() {
    return io::decodedExtensions();
}

} // namespace pixelscope
