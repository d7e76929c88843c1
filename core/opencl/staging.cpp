#include "core/opencl/staging.h"

#include "core/cpu/rows.h"
#include "core/support/parallel.h"

#include <atomic>
#include <cstring>

namespace pixelscope::opencl {
namespace {

// Smaller pieces spend their time in the driver, and larger ones fall out of the cache.
constexpr std::size_t largestPiece = std::size_t{3} << 20;
constexpr std::size_t smallestPiece = std::size_t{512} << 10;
constexpr int mostLanes = 12;

/// Splits the padded bytes from `start` on into runs within one row: `body(hostOffset, pieceOffset, bytes, padding)`.
template <class Body>
void forEachRun(const RowTransfer& transfer, std::size_t start, std::size_t bytes, Body body) {
    if (transfer.pitch == transfer.rowBytes) {
        body(start, std::size_t{0}, bytes, std::size_t{0});
        return;
    }
    for (std::size_t done = 0; done < bytes;) {
        const std::size_t row = (start + done) / transfer.pitch;
        const std::size_t column = (start + done) % transfer.pitch;
        const std::size_t run = std::min(transfer.pitch - column, bytes - done);
        const std::size_t from = std::min(column, transfer.rowBytes);
        const std::size_t real = std::min(run, transfer.rowBytes - from);
        body(row * transfer.rowBytes + from, done, real, run - real);
        done += run;
    }
}

} // namespace

/// One thread's queue, and two pieces of pinned memory: the thread copies one while the other is on the bus.
class Staging::Lane {
public:
    struct Slot { // NOLINT(bugprone-exception-escape): moving a cl:: object can throw
        std::byte* memory = nullptr;
        cl::Event moving;
        Piece piece;

        void wait() const {
            if (moving() != nullptr) {
                moving.wait();
            }
        }
    };

    explicit Lane(const Context& context)
        : queue(context.newQueue()), pinned_(context.handle(), CL_MEM_ALLOC_HOST_PTR, 2 * largestPiece) {
        slots[0].memory = static_cast<std::byte*>(
            queue.enqueueMapBuffer(pinned_, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, 2 * largestPiece));
        slots[1].memory = slots[0].memory + largestPiece;
    }
    Lane(const Lane&) = delete;
    Lane& operator=(const Lane&) = delete;
    ~Lane() {
        // The C calls, because a destructor must not throw.
        clEnqueueUnmapMemObject(queue(), pinned_(), slots[0].memory, 0, nullptr, nullptr);
        clFinish(queue());
    }

    cl::CommandQueue queue;
    std::array<Slot, 2> slots;

private:
    cl::Buffer pinned_;
};

Staging::Staging(const Context& context)
    : context_(context),
      // A simulator is not safe for threads.
      lanes_(static_cast<std::size_t>(context.info().simulator ? 1 : std::min(workerCount(), mostLanes))) {}

Staging::~Staging() = default;

void Staging::onLanes(const RowTransfer& transfer, const std::function<void(Lane&, const NextPiece&)>& move) {
    const std::size_t total = transfer.pitch * transfer.rows;
    const std::size_t size =
        std::clamp(ceilDiv(total / lanes_.size(), smallestPiece) * smallestPiece, smallestPiece, largestPiece);
    std::atomic<std::size_t> pieces = 0;
    std::atomic<std::size_t> taken = 0;
    const NextPiece next = [&] {
        // The first pieces are small, so that the bus does not wait while every lane copies a large one.
        const std::size_t bytes = std::min(++pieces * smallestPiece, size);
        const std::size_t start = std::min(taken.fetch_add(bytes), total);
        return Piece{start, std::min(bytes, total - start)};
    };
    parallelFor(static_cast<int>(std::min(ceilDiv(total, size), lanes_.size())), [&](int index, int) {
        // Out of its place while it works, so that a failure leaves no lane with a transfer under way.
        std::unique_ptr<Lane>& place = lanes_[static_cast<std::size_t>(index)];
        std::unique_ptr<Lane> lane = place ? std::move(place) : std::make_unique<Lane>(context_);
        move(*lane, next);
        place = std::move(lane);
    });
}

void Staging::upload(const std::byte* host, const RowTransfer& transfer) {
    onLanes(transfer, [&](Lane& lane, const NextPiece& next) {
        Lane::Slot* slot = &lane.slots.front();
        Lane::Slot* other = &lane.slots.back();
        for (Piece piece = next(); piece.bytes > 0; piece = next()) {
            forEachRun(transfer, piece.start, piece.bytes,
                       [&](std::size_t inHost, std::size_t inPiece, std::size_t run, std::size_t padding) {
                           std::memcpy(slot->memory + inPiece, host + inHost, run);
                           std::memset(slot->memory + inPiece + run, 0, padding);
                       });
            // A blocking write may return before the device has the bytes; its event does not.
            lane.queue.enqueueWriteBuffer(transfer.buffer, CL_FALSE, transfer.offset + piece.start, piece.bytes,
                                          slot->memory, nullptr, &slot->moving);
            lane.queue.flush();
            std::swap(slot, other);
            slot->wait();
        }
        other->wait();
    });
}

void Staging::download(std::byte* host, const RowTransfer& transfer) {
    onLanes(transfer, [&](Lane& lane, const NextPiece& next) {
        const auto fetch = [&](Lane::Slot& slot) {
            slot.piece = next();
            if (slot.piece.bytes > 0) {
                lane.queue.enqueueReadBuffer(transfer.buffer, CL_FALSE, transfer.offset + slot.piece.start,
                                             slot.piece.bytes, slot.memory, nullptr, &slot.moving);
                lane.queue.flush();
            }
        };
        Lane::Slot* slot = &lane.slots.front();
        Lane::Slot* other = &lane.slots.back();
        for (fetch(*slot); slot->piece.bytes > 0; std::swap(slot, other)) {
            slot->wait();
            fetch(*other);
            forEachRun(transfer, slot->piece.start, slot->piece.bytes,
                       [&](std::size_t inHost, std::size_t inPiece, std::size_t run, std::size_t) {
                           rows::copyPastCache(slot->memory + inPiece, run, host + inHost);
                       });
        }
    });
}

} // namespace pixelscope::opencl
