#pragma once

#include "core/opencl/context.h"

namespace pixelscope::opencl {

/// Rows that lie back to back in host memory, and `pitch` bytes apart from `offset` on in a device's buffer.
struct RowTransfer {
    cl::Buffer buffer;
    std::size_t offset;
    std::size_t rowBytes;
    std::size_t pitch;
    std::size_t rows;
};

/// Moves pixels through small pinned buffers, on several threads. A driver copies ordinary memory at a fraction of the
/// bus's speed, and pinning a whole image takes longer still. Both calls return when the bytes have arrived.
class Staging {
public:
    explicit Staging(const Context& context);
    ~Staging();

    /// The padding arrives as zeros.
    void upload(const std::byte* host, const RowTransfer& transfer);
    void download(std::byte* host, const RowTransfer& transfer);

private:
    class Lane;
    /// Of a transfer's padded bytes. An empty one says that none is left.
    struct Piece {
        std::size_t start = 0;
        std::size_t bytes = 0;
    };
    using NextPiece = std::function<Piece()>;

    /// Calls `move` for as many lanes as are worthwhile, each on a thread, to share out the transfer's pieces.
    void onLanes(const RowTransfer& transfer, const std::function<void(Lane&, const NextPiece&)>& move);

    const Context& context_;
    std::vector<std::unique_ptr<Lane>> lanes_; ///< one per thread, made when first needed
};

} // namespace pixelscope::opencl
