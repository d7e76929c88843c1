#include "core/io/image_file.h"

#include "core/io/file_fault.h"
#include "core/io/input_file.h"
#include "core/io/read_formats.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

#include <algorithm>
#include <atomic>

namespace pixelscope {
namespace {

/// Colour, and alpha where it is wanted.
struct Canvases {
    Canvases(const Layout& layout, bool withAlpha) : colour(layout) {
        if (withAlpha) {
            alpha.emplace(Layout{layout.width, layout.height, 1, layout.type, layout.maxValue});
        }
    }

    io::Block block(const Region& region, Point origin) {
        return {region, &colour, alpha ? &*alpha : nullptr, origin, {}};
    }

    Canvas colour;
    std::optional<Canvas> alpha;
};

/// One run of a decoder over its blocks, on as many threads as pays.
class DecodingPass {
public:
    using Target = std::function<io::Block(const Region& region, int worker)>;
    using Consumer = std::function<void(const io::Block& block)>;

    explicit DecodingPass(io::Decoder& decoder)
        : decoder_(decoder), layout_(decoder.header().layout), width_(std::min(decoder.plan().width, layout_.width)),
          height_(std::min(decoder.plan().height, layout_.height)), buffers_(io::Decoder::mostWorkers) {}

    /// Decodes into a buffer for each worker.
    Target intoBuffers(bool withAlpha) {
        return [this, withAlpha](const Region& region, int worker) {
            std::optional<Canvases>& buffer = buffers_[static_cast<std::size_t>(worker)];
            if (!buffer) {
                buffer.emplace(layout_.resized(width_, height_), withAlpha);
            }
            return buffer->block(region, {region.x, region.y});
        };
    }

    /// Decodes at least the stored region `wanted`. Several workers may be in `consume` at once.
    void run(const Region& wanted, const Target& target, const Consumer& consume, const Progress& progress) {
        const std::vector<Region> regions = blocksFor(wanted);
        const auto count = static_cast<double>(regions.size());
        std::atomic<std::size_t> next = 0;
        std::mutex turn;
        bool failed = false;
        std::mutex reporting;
        double done = 0;

        const auto decodeNext = [&](int worker) {
            const std::size_t index = next++;
            io::Block block = target(regions[index], worker);
            if (index == 0) {
                block.progress = progress.part(0, decoder_.plan().independent ? 0 : 1 / count);
            }
            decoder_.decode(block, worker);
            return block;
        };
        const auto work = [&](int, int worker) {
            if (decoder_.plan().independent) {
                consume(decodeNext(worker));
            } else if (std::unique_lock lock(turn); !failed) {
                failed = true; // stays so if the decoder throws, after which it must not be called again
                const io::Block block = decodeNext(worker);
                failed = false;
                lock.unlock();
                consume(block);
            }
            const std::scoped_lock lock(reporting);
            progress.reach(++done / count);
        };
        progress.reach(0);
        parallelFor(static_cast<int>(regions.size()), work, workers());
    }

private:
    std::vector<Region> blocksFor(const Region& wanted) const {
        std::vector<Region> regions;
        for (int y = 0; y < layout_.height; y += height_) {
            for (int x = 0; x < layout_.width; x += width_) {
                const Region region = Region{x, y, width_, height_}.intersected(layout_.bounds());
                // A stream is decoded to its end, because damage may show only there.
                if (!decoder_.plan().independent || !region.intersected(wanted).empty()) {
                    regions.push_back(region);
                }
            }
        }
        return regions;
    }

    int workers() const {
        constexpr std::size_t memoryBudget = std::size_t{128} << 20;
        const std::size_t each = layout_.resized(width_, height_).bytes() + decoder_.plan().scratchBytes;
        // Of a stream, one worker decodes while the other consumes.
        const std::size_t useful = decoder_.plan().independent ? io::Decoder::mostWorkers : 2;
        return std::min(workerCount(), static_cast<int>(std::clamp<std::size_t>(memoryBudget / each, 1, useful)));
    }

    io::Decoder& decoder_;
    Layout layout_;
    int width_;
    int height_;
    std::vector<std::optional<Canvases>> buffers_;
};

template <class Body>
auto reading(const Path& path, const Body& body) {
    return io::namingFile(Tr::tr("Cannot read “%1”. %2"), path, body);
}

} // namespace

struct ImageFile::State {
    State(Path filePath, int pageNumber)
        : path(std::move(filePath)), page(pageNumber), source(io::openInputFile(path)),
          unused(io::openDecoder(*source, page)), header(unused->header()),
          layout(header.orientation.upright(header.layout)), notices(unused->notices()) {}

    /// Runs `body` on a decoder that has not been used yet.
    template <class Body>
    void decode(const Body& body) {
        const std::unique_ptr<io::Decoder> decoder = unused ? std::move(unused) : io::openDecoder(*source, page);
        if (decoder->header().layout != header.layout || decoder->header().hasAlpha != header.hasAlpha) {
            throw io::FileFault(Tr::tr("The file changed while it was being read."));
        }
        DecodingPass pass(*decoder);
        body(pass);
        notices += decoder->notices();
        notices.removeDuplicates();
    }

    Path path;
    int page;
    std::unique_ptr<io::ByteSource> source;
    std::unique_ptr<io::Decoder> unused;
    io::PageHeader header;
    Layout layout;
    QStringList notices;
};

ImageFile::ImageFile(const Path& path, int page)
    : state_(reading(path, [&] { return std::make_unique<State>(path, page); })) {
    if (pageCount() > 1) {
        state_->notices.prepend(
            Tr::tr("Page %1 of %2 is read; the other pages are left out.").arg(page).arg(pageCount()));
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

QStringList ImageFile::notices() const {
    return state_->notices;
}

Picture ImageFile::read(const Progress& progress) {
    return reading(state_->path, [&] {
        const io::PageHeader& header = state_->header;
        Canvases whole(layout(), header.hasAlpha);
        const auto inPlace = [&](const Region& region, int) { return whole.block(region, {}); };
        const auto turnUpright = [&](const io::Block& block) {
            header.orientation.place(block.colour->image(), block.region, whole.colour);
            if (whole.alpha) {
                header.orientation.place(block.alpha->image(), block.region, *whole.alpha);
            }
        };
        state_->decode([&](DecodingPass& pass) {
            if (header.orientation == io::Orientation()) {
                pass.run(header.layout.bounds(), inPlace, [](const io::Block&) {}, progress);
            } else {
                pass.run(header.layout.bounds(), pass.intoBuffers(header.hasAlpha), turnUpright, progress);
            }
        });

        Picture picture{whole.colour.image(), std::nullopt, header.colourProfile};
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
    std::mutex visiting;
    bool failed = false;
    const auto handOver = [&](const io::Block& block) {
        const Region part = block.region.intersected(wanted);
        if (part.empty()) {
            return;
        }
        if (const std::scoped_lock lock(visiting); !failed) {
            failed = true; // stays so if the visitor throws
            visit(block.colour->topRows(block.region.height),
                  {part.x - block.origin.x, part.y - block.origin.y, part.width, part.height});
            failed = false;
        }
    };
    reading(state_->path, [&] {
        state_->decode([&](DecodingPass& pass) { pass.run(wanted, pass.intoBuffers(false), handOver, progress); });
    });
}

} // namespace pixelscope
