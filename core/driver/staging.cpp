#include "core/driver/staging.h"

#include "core/image/layout.h"
#include "core/support/parallel.h"

#include <atomic>
#include <cstring>

namespace pixelscope::opencl {
namespace {

using protocol::RowTransfer;

// Smaller pieces spend their time in the driver, and larger ones fall out of the cache.
constexpr std::size_t largestPiece = std::size_t{3} << 20;
constexpr std::size_t smallestPiece = std::size_t{512} << 10;
constexpr int mostCopiers = 12;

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
class Staging::Copier {
public:
    struct Slot { // NOLINT(bugprone-exception-escape): moving a cl:: object can throw
        std::byte* memory = nullptr;
        cl::Event moving;
        Piece piece;

        void wait() const {
            if (moving() != nullptr) {
                await(moving);
            }
        }
    };

    Copier(const cl::Context& context, const cl::Device& device)
        : queue(context, device), pinned_(context, CL_MEM_ALLOC_HOST_PTR, 2 * largestPiece) {
        slots[0].memory = static_cast<std::byte*>(
            queue.enqueueMapBuffer(pinned_, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, 2 * largestPiece));
        slots[1].memory = slots[0].memory + largestPiece;
    }
    Copier(const Copier&) = delete;
    Copier& operator=(const Copier&) = delete;
    ~Copier() { // NOLINT(bugprone-exception-escape): only for a loader that lacks these functions
        // The C calls, because a destructor must not throw.
        clEnqueueUnmapMemObject(queue(), pinned_(), slots[0].memory, 0, nullptr, nullptr);
        clFinish(queue());
    }

    cl::CommandQueue queue;
    std::array<Slot, 2> slots;

private:
    cl::Buffer pinned_;
};

Staging::Staging(cl::Context context, cl::Device device, bool oneThread)
    : context_(std::move(context)), device_(std::move(device)),
      copiers_(static_cast<std::size_t>(oneThread ? 1 : std::min(workerCount(), mostCopiers))) {}

Staging::~Staging() = default;

void Staging::shareOut(const RowTransfer& transfer, const std::function<void(Copier&, const NextPiece&)>& move) {
    const std::size_t total = transfer.pitch * transfer.rows;
    const std::size_t size =
        std::clamp(ceilDiv(total / copiers_.size(), smallestPiece) * smallestPiece, smallestPiece, largestPiece);
    std::atomic<std::size_t> pieces = 0;
    std::atomic<std::size_t> taken = 0;
    const NextPiece next = [&] {
        // The first pieces are small, so that the bus does not wait while every copier copies a large one.
        const std::size_t bytes = std::min(++pieces * smallestPiece, size);
        const std::size_t start = std::min(taken.fetch_add(bytes), total);
        return Piece{start, std::min(bytes, total - start)};
    };
    parallelFor(static_cast<int>(std::min(ceilDiv(total, size), copiers_.size())), [&](int index, int) {
        // Out of its place while it works, so that a failure leaves no copier with a transfer under way.
        std::unique_ptr<Copier>& place = copiers_[static_cast<std::size_t>(index)];
        std::unique_ptr<Copier> copier = place ? std::move(place) : std::make_unique<Copier>(context_, device_);
        move(*copier, next);
        place = std::move(copier);
    });
}

void Staging::upload(const std::byte* host, const cl::Buffer& buffer, const RowTransfer& transfer) {
    shareOut(transfer, [&](Copier& copier, const NextPiece& next) {
        Copier::Slot* slot = &copier.slots.front();
        Copier::Slot* other = &copier.slots.back();
        for (Piece piece = next(); piece.bytes > 0; piece = next()) {
            forEachRun(transfer, piece.start, piece.bytes,
                       [&](std::size_t inHost, std::size_t inPiece, std::size_t run, std::size_t padding) {
                           std::memcpy(slot->memory + inPiece, host + inHost, run);
                           std::memset(slot->memory + inPiece + run, 0, padding);
                       });
            // A blocking write may return before the device has the bytes; its event does not.
            copier.queue.enqueueWriteBuffer(buffer, CL_FALSE, transfer.offset + piece.start, piece.bytes, slot->memory,
                                            nullptr, &slot->moving);
            copier.queue.flush();
            std::swap(slot, other);
            slot->wait();
        }
        other->wait();
    });
}

void Staging::download(std::byte* host, const cl::Buffer& buffer, const RowTransfer& transfer) {
    shareOut(transfer, [&](Copier& copier, const NextPiece& next) {
        const auto fetch = [&](Copier::Slot& slot) {
            slot.piece = next();
            if (slot.piece.bytes > 0) {
                copier.queue.enqueueReadBuffer(buffer, CL_FALSE, transfer.offset + slot.piece.start, slot.piece.bytes,
                                               slot.memory, nullptr, &slot.moving);
                copier.queue.flush();
            }
        };
        Copier::Slot* slot = &copier.slots.front();
        Copier::Slot* other = &copier.slots.back();
        for (fetch(*slot); slot->piece.bytes > 0; std::swap(slot, other)) {
            slot->wait();
            fetch(*other);
            forEachRun(transfer, slot->piece.start, slot->piece.bytes,
                       [&](std::size_t inHost, std::size_t inPiece, std::size_t run, std::size_t) {
                           copyPastCache(slot->memory + inPiece, run, host + inHost);
                       });
        }
    });
}

} // namespace pixelscope::opencl
