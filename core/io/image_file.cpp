#include "core/io/image_file.h"

#include "core/io/formats.h"
#include "core/support/parallel.h"

#include <QScopeGuard>

#include <condition_variable>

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

/// The blocks that it takes to decode the stored region `wanted`.
std::vector<Region> blocksFor(const Region& wanted, const Region& all, const io::BlockPlan& plan) {
    std::vector<Region> regions;
    for (int y = 0; y < all.height; y += plan.height) {
        for (int x = 0; x < all.width; x += plan.width) {
            const Region region = Region{x, y, plan.width, plan.height}.intersected(all);
            // A stream is decoded to its end, because damage may show only there.
            if (!plan.independent || !region.intersected(wanted).empty()) {
                regions.push_back(region);
            }
        }
    }
    return regions;
}

int workersFor(const io::BlockPlan& plan, std::size_t blockBytes) {
    constexpr std::size_t memoryBudget = std::size_t{128} << 20;
    constexpr std::size_t stagesOfAStream = 3;
    const std::size_t useful = plan.independent ? io::Decoder::mostWorkers : stagesOfAStream;
    return static_cast<int>(std::clamp<std::size_t>(memoryBudget / (blockBytes + plan.scratchBytes), 1, useful));
}

/// Decodes at least the stored region `wanted`, on as many threads as pays: into `whole`, or without it into a buffer
/// for each worker. Several workers may be in `consume` at once.
void decodeBlocks(io::Decoder& decoder, const Region& wanted, Canvases* whole, bool withAlpha,
                  const std::function<void(const io::Block&)>& consume, const Progress& progress) {
    const io::BlockPlan& plan = decoder.plan();
    const Layout& stored = decoder.header().layout;
    const Layout largest = stored.resized(std::min(stored.width, plan.width), std::min(stored.height, plan.height));
    const std::vector<Region> regions = blocksFor(wanted, stored.bounds(), plan);
    const auto count = static_cast<double>(regions.size());
    const Progress afterPreparation = progress.part(plan.preparation, 1);
    std::vector<std::optional<Canvases>> buffers(io::Decoder::mostWorkers);
    SerialStep decoding;
    SerialStep completing;
    SerialStep reporting;
    double done = 0;
    const auto work = [&](int index, int worker) {
        io::Block block{};
        const auto decode = [&] {
            const Region& region = regions[static_cast<std::size_t>(index)];
            std::optional<Canvases>& buffer = buffers[static_cast<std::size_t>(worker)];
            if (whole == nullptr && !buffer) {
                buffer.emplace(largest, withAlpha);
            }
            block = buffer ? buffer->block(region, {region.x, region.y}) : whole->block(region, {});
            if (index == 0 && !plan.independent) {
                block.progress = progress.part(0, plan.preparation > 0 ? plan.preparation : 1 / count);
            }
            decoder.decode(block, worker);
        };
        if (plan.independent) {
            decode();
        } else if (!decoding.run(decode, index) || !completing.run([&] { decoder.complete(block, worker); }, index)) {
            return;
        }
        consume(block);
        reporting.run([&] { afterPreparation.reach(++done / count); });
    };
    progress.reach(0);
    parallelFor(static_cast<int>(regions.size()), work, workersFor(plan, largest.bytes()));
}

template <class Body>
auto reading(const Path& path, const Body& body) {
    return io::namingFile(Tr::bilingual("Cannot read “%1”. %2"), path, body);
}

} // namespace

ImageFile::ImageFile(const Path& path, int page, const Progress& waiting, Bands /*bands*/)
    : path_(path), page_(page), source_(reading(path, [&] { return io::openInputFile(path, waiting); })),
      unused_(reading(path, [&] { return io::openDecoder(*source_, page); })), header_(unused_->header()),
      layout_(header_.orientation.upright(header_.layout)), notices_(unused_->notices()) {
    if (pageCount() > 1) {
        notices_.prepend(Tr::bilingual("Page %1 of %2 is read; the other pages are left out.").arg(page, pageCount()));
    }
}

ImageFile ImageFile::atPage(int page) const {
    ImageFile file(path_, page);
    if (pageCount() > 1) {
        file.notices_.removeFirst();
    }
    return file;
}

Stack ImageFile::stack() const {
    return {layout(), axes(), [first = std::make_shared<ImageFile>(atPage(1))](int page, const Progress& progress) {
                ImageFile file = first->atPage(page);
                const Picture picture = file.read(progress);
                return Plane{picture, file.notices()};
            }};
}

Axes ImageFile::axes() const {
    return {{.z = pageCount()}};
}

FileFacts ImageFile::facts() const {
    return {io::formatOf(*source_)->name, layout().channels + header_.bandsLeftOut + (header_.hasAlpha ? 1 : 0),
            header_.hasAlpha, header_.bandsLeftOut > 0};
}

void ImageFile::decode(const std::function<void(io::Decoder&)>& body) {
    const std::unique_ptr<io::Decoder> decoder = unused_ ? std::move(unused_) : io::openDecoder(*source_, page_);
    if (decoder->header().layout != header_.layout || decoder->header().hasAlpha != header_.hasAlpha) {
        throw io::FileFault(Tr::bilingual("The file changed while it was being read."));
    }
    body(*decoder);
    std::ranges::copy_if(decoder->notices(), std::back_inserter(notices_),
                         [&](const Message& notice) { return !notices_.contains(notice); });
}

Picture ImageFile::read(const Progress& progress) {
    return reading(path_, [&] {
        Canvases whole(layout(), header_.hasAlpha);
        Canvases* const inPlace = header_.orientation == io::Orientation() ? &whole : nullptr;
        const auto turnUpright = [&](const io::Block& block) {
            if (inPlace == nullptr) {
                header_.orientation.place(block.colour->image(), block.region, whole.colour);
                if (whole.alpha) {
                    header_.orientation.place(block.alpha->image(), block.region, *whole.alpha);
                }
            }
        };
        decode([&](io::Decoder& decoder) {
            decodeBlocks(decoder, header_.layout.bounds(), inPlace, header_.hasAlpha, turnUpright, progress);
        });

        Picture picture{whole.colour.image(),  std::nullopt,     header_.colourProfile,
                        header_.premultiplied, header_.metadata, header_.nodata};
        const auto isSet = [](std::byte value) { return value != std::byte{0}; };
        if (whole.alpha && (!header_.blankAlphaIsPadding || std::ranges::any_of(whole.alpha->bytes(), isSet))) {
            picture.alpha = whole.alpha->image();
        }
        return picture;
    });
}

void ImageFile::scan(const Region& region, const BandVisitor& visit, const Progress& progress) {
    const Region wanted = header_.orientation.storedRegion(region.intersected(layout().bounds()), header_.layout);
    SerialStep visiting;
    const auto handOver = [&](const io::Block& block) {
        if (const Region part = block.region.intersected(wanted); !part.empty()) {
            visiting.run([&] {
                visit(block.colour->topRows(block.region.height),
                      {part.x - block.origin.x, part.y - block.origin.y, part.width, part.height});
            });
        }
    };
    reading(path_, [&] {
        decode([&](io::Decoder& decoder) { decodeBlocks(decoder, wanted, nullptr, false, handOver, progress); });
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
