#include "core/io/image_file.h"

#include "core/io/formats.h"
#include "core/support/parallel.h"

#include <QScopeGuard>

#include <condition_variable>
#include <mutex>

namespace pixelscope {
namespace {

/// A step that threads take one at a time. Once one has thrown, the step is over: the others skip it.
class SerialStep {
public:
    /// Runs `step` once it has run for every lower index, from 0; without an index, at once. Returns whether it ran.
    template <class Step>
    bool run(const Step& step, std::optional<int> index = {}) {
        std::unique_lock lock(mutex_);
        advanced_.wait(lock, [&] { return failed_ || done_ == index.value_or(done_); });
        if (failed_) {
            return false;
        }
        const auto wakeOthers = qScopeGuard([&] { advanced_.notify_all(); });
        failed_ = true;
        step();
        failed_ = false;
        ++done_;
        return true;
    }

private:
    std::mutex mutex_;
    std::condition_variable advanced_;
    int done_ = 0;
    bool failed_ = false;
};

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
        : decoder_(decoder), blockLayout_(decoder.header().layout), buffers_(io::Decoder::mostWorkers) {
        blockLayout_.width = std::min(blockLayout_.width, decoder.plan().width);
        blockLayout_.height = std::min(blockLayout_.height, decoder.plan().height);
    }

    /// Decodes into a buffer for each worker.
    Target intoBuffers(bool withAlpha) {
        return [this, withAlpha](const Region& region, int worker) {
            std::optional<Canvases>& buffer = buffers_[static_cast<std::size_t>(worker)];
            if (!buffer) {
                buffer.emplace(blockLayout_, withAlpha);
            }
            return buffer->block(region, {region.x, region.y});
        };
    }

    /// Decodes at least the stored region `wanted`. Several workers may be in `consume` at once.
    void run(const Region& wanted, const Target& target, const Consumer& consume, const Progress& progress) {
        const std::vector<Region> regions = regionsFor(wanted);
        const auto count = static_cast<double>(regions.size());
        const double preparation = decoder_.plan().preparation;
        const Progress afterPreparation = progress.part(preparation, 1);
        SerialStep decoding;
        SerialStep completing;
        SerialStep reporting;
        double done = 0;
        const auto work = [&](int index, int worker) {
            io::Block block{};
            const auto decode = [&] {
                block = target(regions[static_cast<std::size_t>(index)], worker);
                if (index == 0 && !decoder_.plan().independent) {
                    block.progress = progress.part(0, preparation > 0 ? preparation : 1 / count);
                }
                decoder_.decode(block, worker);
            };
            if (decoder_.plan().independent) {
                decode();
            } else if (!decoding.run(decode, index) ||
                       !completing.run([&] { decoder_.complete(block, worker); }, index)) {
                return;
            }
            consume(block);
            reporting.run([&] { afterPreparation.reach(++done / count); });
        };
        progress.reach(0);
        parallelFor(static_cast<int>(regions.size()), work, workers());
    }

private:
    std::vector<Region> regionsFor(const Region& wanted) const {
        const Region all = decoder_.header().layout.bounds();
        std::vector<Region> regions;
        for (int y = 0; y < all.height; y += blockLayout_.height) {
            for (int x = 0; x < all.width; x += blockLayout_.width) {
                const Region region = Region{x, y, blockLayout_.width, blockLayout_.height}.intersected(all);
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
        constexpr std::size_t stagesOfAStream = 3;
        const std::size_t affordable = memoryBudget / (blockLayout_.bytes() + decoder_.plan().scratchBytes);
        const std::size_t useful = decoder_.plan().independent ? io::Decoder::mostWorkers : stagesOfAStream;
        return std::min(workerCount(), static_cast<int>(std::clamp<std::size_t>(affordable, 1, useful)));
    }

    io::Decoder& decoder_;
    Layout blockLayout_;
    std::vector<std::optional<Canvases>> buffers_;
};

template <class Body>
auto reading(const Path& path, const Body& body) {
    return io::namingFile(Tr::bilingual("Cannot read “%1”. %2"), path, body);
}

} // namespace

struct ImageFile::State {
    State(Path filePath, int pageNumber, const Progress& waiting)
        : path(std::move(filePath)), page(pageNumber), source(io::openInputFile(path, waiting)),
          unused(io::openDecoder(*source, page)), header(unused->header()) {}

    /// Runs `body` on a decoder that has not been used yet, and adds its notices.
    template <class Body>
    void decode(Messages& notices, const Body& body) {
        const std::unique_ptr<io::Decoder> decoder = unused ? std::move(unused) : io::openDecoder(*source, page);
        if (decoder->header().layout != header.layout || decoder->header().hasAlpha != header.hasAlpha) {
            throw io::FileFault(Tr::bilingual("The file changed while it was being read."));
        }
        DecodingPass pass(*decoder);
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
};

ImageFile::ImageFile(const Path& path, int page, const Progress& waiting)
    : state_(reading(path, [&] { return std::make_unique<State>(path, page, waiting); })),
      layout_(state_->header.orientation.upright(state_->header.layout)), pageCount_(state_->header.pageCount),
      nodata_(state_->header.nodata), notices_(state_->unused->notices()) {
    if (pageCount() > 1) {
        notices_.prepend(Tr::bilingual("Page %1 of %2 is read; the other pages are left out.").arg(page, pageCount()));
    }
}

ImageFile::ImageFile(ImageFile&&) noexcept = default;
ImageFile& ImageFile::operator=(ImageFile&&) noexcept = default;
ImageFile::~ImageFile() = default;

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
        state_->decode(notices_, [&](DecodingPass& pass) {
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
    SerialStep visiting;
    const auto handOver = [&](const io::Block& block) {
        if (const Region part = block.region.intersected(wanted); !part.empty()) {
            visiting.run([&] {
                visit(block.colour->topRows(block.region.height),
                      {part.x - block.origin.x, part.y - block.origin.y, part.width, part.height});
            });
        }
    };
    reading(state_->path, [&] {
        state_->decode(notices_,
                       [&](DecodingPass& pass) { pass.run(wanted, pass.intoBuffers(false), handOver, progress); });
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
