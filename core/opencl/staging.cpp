#include "core/opencl/staging.h"

#include "core/support/parallel.h"

#include <cstring>

namespace pixelscope::opencl {
namespace {

constexpr std::size_t largestPiece = std::size_t{4} << 20;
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

/// One thread's queue and pinned memory. While it waits for the bus, the other lanes copy.
class Staging::Lane {
public:
    explicit Lane(const Context& context)
        : queue(context.newQueue()), pinned_(context.handle(), CL_MEM_ALLOC_HOST_PTR, largestPiece) {
        memory = static_cast<std::byte*>(
            queue.enqueueMapBuffer(pinned_, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, largestPiece));
    }
    Lane(const Lane&) = delete;
    Lane& operator=(const Lane&) = delete;
    ~Lane() {
        // The C calls, because a destructor must not throw.
        clEnqueueUnmapMemObject(queue(), pinned_(), memory, 0, nullptr, nullptr);
        clFinish(queue());
    }

    cl::CommandQueue queue;
    std::byte* memory = nullptr;

private:
    cl::Buffer pinned_;
};

Staging::Staging(const Context& context)
    : context_(context),
      // A simulator is not safe for threads.
      lanes_(static_cast<std::size_t>(context.info().simulator ? 1 : std::min(workerCount(), mostLanes))) {}

Staging::~Staging() = default;

void Staging::inPieces(const RowTransfer& transfer, const PieceMover& move) {
    const std::size_t total = transfer.pitch * transfer.rows;
    const std::size_t piece =
        std::clamp(ceilDiv(total / lanes_.size(), smallestPiece) * smallestPiece, smallestPiece, largestPiece);
    parallelFor(
        static_cast<int>(ceilDiv(total, piece)),
        [&](int index, int worker) {
            std::unique_ptr<Lane>& lane = lanes_[static_cast<std::size_t>(worker)];
            if (!lane) {
                lane = std::make_unique<Lane>(context_);
            }
            const std::size_t start = static_cast<std::size_t>(index) * piece;
            move(*lane, start, std::min(piece, total - start));
        },
        static_cast<int>(lanes_.size()));
}

void Staging::upload(const std::byte* host, const RowTransfer& transfer) {
    inPieces(transfer, [&](Lane& lane, std::size_t start, std::size_t bytes) {
        forEachRun(transfer, start, bytes,
                   [&](std::size_t inHost, std::size_t inPiece, std::size_t run, std::size_t padding) {
                       std::memcpy(lane.memory + inPiece, host + inHost, run);
                       std::memset(lane.memory + inPiece + run, 0, padding);
                   });
        // A blocking write may return before the device has the bytes; its event does not.
        cl::Event arrived;
        lane.queue.enqueueWriteBuffer(transfer.buffer, CL_FALSE, transfer.offset + start, bytes, lane.memory, nullptr,
                                      &arrived);
        arrived.wait();
    });
}

void Staging::download(std::byte* host, const RowTransfer& transfer) {
    inPieces(transfer, [&](Lane& lane, std::size_t start, std::size_t bytes) {
        lane.queue.enqueueReadBuffer(transfer.buffer, CL_TRUE, transfer.offset + start, bytes, lane.memory);
        forEachRun(transfer, start, bytes, [&](std::size_t inHost, std::size_t inPiece, std::size_t run, std::size_t) {
            std::memcpy(host + inHost, lane.memory + inPiece, run);
        });
    });
}

} // namespace pixelscope::opencl
