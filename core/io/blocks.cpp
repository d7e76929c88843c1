#include "core/io/blocks.h"

#include "core/support/parallel.h"
#include "core/support/pool.h"

#include <QScopeGuard>

#include <condition_variable>
#include <map>
#include <numeric>

namespace pixelscope::io {
namespace {

/// A step that threads take one at a time. Once one has thrown, the step is over: the others skip it.
class SerialStep {
public:
    /// Runs `step` once it has run for every lower index, from 0; without an index, at once. Returns whether it ran.
    template <class Step>
    bool run(const Step& step, std::optional<int> index = {}) {
        std::unique_lock lock(mutex_);
        waitLendingCore(advanced_, lock, [&] { return failed_ || (!taken_ && done_ == index.value_or(done_)); });
        if (failed_) {
            return false;
        }
        taken_ = true;
        lock.unlock();
        bool succeeded = false;
        const auto wakeOthers = qScopeGuard([&] {
            lock.lock();
            taken_ = false;
            failed_ = !succeeded;
            ++done_;
            advanced_.notify_all();
        });
        step();
        succeeded = true;
        return true;
    }

private:
    std::mutex mutex_;
    std::condition_variable advanced_;
    int done_ = 0;
    bool taken_ = false;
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

Layout largestBlock(const Decoder& decoder) {
    const Layout& stored = decoder.header().layout;
    return stored.resized(std::min(stored.width, decoder.plan().width), std::min(stored.height, decoder.plan().height));
}

/// Decodes at least the stored region `wanted`, on as many threads as pays: into `whole`, or without it into a buffer
/// for each worker. Several workers may be in `consume` at once.
void decodeBlocks(Decoder& decoder, const Region& wanted, Canvases* whole, bool withAlpha,
                  const std::function<void(const Block&)>& consume, const Progress& progress) {
    const BlockPlan& plan = decoder.plan();
    const Layout& stored = decoder.header().layout;
    const Layout largest = largestBlock(decoder);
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

/// Keeps the blocks from the first that may still be read to the last that has been decoded.
class BlockWindow : public RowReader {
public:
    BlockWindow(std::unique_ptr<Decoder> decoder, const Progress& progress)
        : decoder_(std::move(decoder)), plan_(decoder_->plan()), largest_(largestBlock(*decoder_)),
          regions_(blocksFor(decoder_->header().layout.bounds(), decoder_->header().layout.bounds(), plan_)),
          idleWorkers_(static_cast<std::size_t>(std::min(workerCount(), workersFor(plan_, largest_.bytes())))),
          mostAhead_(plan_.independent ? idleWorkers_.size() : 0) {
        std::iota(idleWorkers_.rbegin(), idleWorkers_.rend(), 0);
        if (std::unique_lock lock(mutex_); !plan_.independent) {
            decodeNext(lock, progress);
        }
    }

    void read(int top, Canvas& rows) override {
        const Region wanted{0, top, rows.layout().width, rows.layout().height};
        const std::size_t end = blocksAbove(wanted.bottom(), &Region::y);
        for (std::size_t index = blocksAbove(top + 1, &Region::bottom); index < end; ++index) {
            const Region& region = regions_[index];
            const Region part = region.intersected(wanted);
            const std::shared_ptr<Canvas> block = awaitBlock(index, end + mostAhead_);
            Orientation().place(block->image(), {0, part.y - region.y}, relativeTo({0, top}, part), rows);
        }
    }

    void dropAbove(int y) override {
        const std::scoped_lock lock(mutex_);
        decoded_.erase(decoded_.begin(), decoded_.lower_bound(blocksAbove(y + 1, &Region::bottom)));
    }

    Messages notices() const override { return decoder_->notices(); }

private:
    /// How many have that edge above `y`.
    std::size_t blocksAbove(int y, const auto& edge) const {
        return static_cast<std::size_t>(std::ranges::lower_bound(regions_, y, {}, edge) - regions_.begin());
    }

    /// Meanwhile decodes those before `end` that no other thread has taken.
    std::shared_ptr<Canvas> awaitBlock(std::size_t index, std::size_t end) {
        std::unique_lock lock(mutex_);
        const auto mayDecode = [&] { return next_ < std::min(end, regions_.size()) && !idleWorkers_.empty(); };
        for (;;) {
            waitLendingCore(changed_, lock, [&] { return decoded_.contains(index) || failure_ || mayDecode(); });
            if (decoded_.contains(index)) {
                return decoded_.at(index);
            }
            if (failure_) {
                std::rethrow_exception(failure_);
            }
            decodeNext(lock, {});
        }
    }

    void decodeNext(std::unique_lock<std::mutex>& lock, const Progress& progress) {
        const std::shared_ptr<Canvas> canvas = canvases_.borrow(largest_);
        const std::size_t index = next_++;
        const int worker = idleWorkers_.back();
        idleWorkers_.pop_back();
        const auto wakeOthers = qScopeGuard([&] { changed_.notify_all(); });
        lock.unlock();
        try {
            const Region& region = regions_[index];
            const bool done = decode({region, canvas.get(), nullptr, {region.x, region.y}, progress},
                                     static_cast<int>(index), worker);
            lock.lock();
            if (done) {
                decoded_[index] = canvas;
                idleWorkers_.push_back(worker);
            }
        } catch (...) {
            if (!lock) {
                lock.lock();
            }
            failure_ = failure_ ? failure_ : std::current_exception();
            throw;
        }
    }

    /// False if an earlier block of a stream has failed.
    bool decode(const Block& block, int index, int worker) {
        if (plan_.independent) {
            decoder_->decode(block, worker);
            return true;
        }
        return decoding_.run([&] { decoder_->decode(block, worker); }, index) &&
               completing_.run([&] { decoder_->complete(block, worker); }, index);
    }

    std::unique_ptr<Decoder> decoder_;
    BlockPlan plan_;
    Layout largest_;
    std::vector<Region> regions_;
    std::vector<int> idleWorkers_;
    std::size_t mostAhead_; ///< blocks that a thread may decode for others while it waits for its own
    SerialStep decoding_;
    SerialStep completing_;
    std::mutex mutex_;
    std::condition_variable changed_;
    Pool<Canvas> canvases_;
    std::map<std::size_t, std::shared_ptr<Canvas>> decoded_;
    std::size_t next_ = 0;
    std::exception_ptr failure_;
};

} // namespace

std::unique_ptr<RowReader> readRowsOf(std::unique_ptr<Decoder> decoder, const Progress& progress) {
    return std::make_unique<BlockWindow>(std::move(decoder), progress);
}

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
