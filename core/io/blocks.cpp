#include "core/io/blocks.h"

#include "core/support/parallel.h"

#include <QScopeGuard>

#include <condition_variable>

namespace pixelscope::io {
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

/// The blocks that it takes to decode the stored region `wanted`.
std::vector<Region> blocksFor(const Region& wanted, const Region& all, const BlockPlan& plan) {
    // A stream is decoded to its end, because damage may show only there.
    const int top = plan.independent ? wanted.y / plan.rowStep * plan.rowStep : 0;
    const int bottom = plan.independent ? ceilDiv(wanted.bottom(), plan.rowStep) * plan.rowStep : all.height;
    const Region rows = all.intersected({0, top, all.width, bottom - top});
    std::vector<Region> regions;
    for (int y = rows.y; y < rows.bottom(); y += plan.height) {
        for (int x = 0; x < all.width; x += plan.width) {
            const Region region = Region{x, y, plan.width, plan.height}.intersected(rows);
            if (!plan.independent || !region.intersected(wanted).empty()) {
                regions.push_back(region);
            }
        }
    }
    return regions;
}

int workersFor(const BlockPlan& plan, std::size_t blockBytes) {
    const std::size_t memoryBudget = static_cast<std::size_t>(std::max(4, workerCount())) * (32 << 20);
    constexpr std::size_t stagesOfAStream = 3;
    const std::size_t useful = plan.independent ? Decoder::mostWorkers : stagesOfAStream;
    return static_cast<int>(std::clamp<std::size_t>(memoryBudget / (blockBytes + plan.scratchBytes), 1, useful));
}

/// Decodes at least the stored region `wanted`, on as many threads as pays: into `whole`, or without it into a buffer
/// for each worker. Several workers may be in `consume` at once.
void decodeBlocks(Decoder& decoder, const Region& wanted, Canvases* whole, bool withAlpha,
                  const std::function<void(const Block&)>& consume, const Progress& progress) {
    const BlockPlan& plan = decoder.plan();
    const Layout& stored = decoder.header().layout;
    const Layout largest = stored.resized(std::min(stored.width, plan.width), std::min(stored.height, plan.height));
    const std::vector<Region> regions = blocksFor(wanted, stored.bounds(), plan);
    const auto count = static_cast<double>(regions.size());
    const Progress afterPreparation = progress.part(plan.preparation, 1);
    std::vector<std::optional<Canvases>> buffers(Decoder::mostWorkers);
    SerialStep decoding;
    SerialStep completing;
    SerialStep reporting;
    double done = 0;
    const auto work = [&](int index, int worker) {
        Block block{};
        const auto decode = [&] {
            const Region& region = regions[static_cast<std::size_t>(index)];
            std::optional<Canvases>& buffer = buffers[static_cast<std::size_t>(worker)];
            if (whole == nullptr && !buffer) {
                buffer.emplace(largest, withAlpha);
            }
            block = buffer ? buffer->block(region, {region.x, region.y}) : whole->block(region, {wanted.x, wanted.y});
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

/// The samples of a block that was decoded into a buffer.
Image pixelsOf(const Block& block, AlphaUse alpha) {
    const Image colour = block.colour->topRows(block.region.height);
    return alpha == AlphaUse::LastBand && block.alpha != nullptr
               ? joinedChannels({colour, block.alpha->topRows(block.region.height)})
               : colour;
}

Region relativeTo(Point origin, const Region& region) {
    return {region.x - origin.x, region.y - origin.y, region.width, region.height};
}

} // namespace

Picture decodeRegion(Decoder& decoder, const Region& wanted, const Orientation& orientation, AlphaUse alpha,
                     const Progress& progress) {
    const Layout& stored = decoder.header().layout;
    const bool withAlpha = decoder.header().hasAlpha && alpha != AlphaUse::None;
    const bool joins = withAlpha && alpha == AlphaUse::LastBand;
    Layout layout = orientation.upright(stored.resized(wanted.width, wanted.height));
    layout.channels += joins ? 1 : 0;
    Canvases whole(layout, withAlpha && !joins);
    const bool inPlace = orientation == Orientation() && !joins &&
                         std::ranges::all_of(blocksFor(wanted, stored.bounds(), decoder.plan()),
                                             [&](const Region& block) { return block.intersected(wanted) == block; });
    const auto place = [&](const Block& block) {
        if (const Region part = block.region.intersected(wanted); !inPlace && !part.empty()) {
            const Point from{part.x - block.origin.x, part.y - block.origin.y};
            const Region to = relativeTo({wanted.x, wanted.y}, part);
            orientation.place(pixelsOf(block, alpha), from, to, whole.colour);
            if (whole.alpha) {
                orientation.place(block.alpha->image(), from, to, *whole.alpha);
            }
        }
    };
    decodeBlocks(decoder, wanted, inPlace ? &whole : nullptr, withAlpha, place, progress);
    return whole.picture();
}

void scanRegion(Decoder& decoder, const Region& wanted, AlphaUse alpha, Visits visits,
                const std::function<void(const Image&, const Region&)>& visit, const Progress& progress) {
    SerialStep visiting;
    const auto handOver = [&](const Block& block) {
        if (const Region part = block.region.intersected(wanted); !part.empty()) {
            const Image band = pixelsOf(block, alpha);
            const auto call = [&] { visit(band, relativeTo(block.origin, part)); };
            if (visits == Visits::AtOnce) {
                call();
            } else {
                visiting.run(call);
            }
        }
    };
    decodeBlocks(decoder, wanted, nullptr, decoder.header().hasAlpha && alpha != AlphaUse::None, handOver, progress);
}

} // namespace pixelscope::io
