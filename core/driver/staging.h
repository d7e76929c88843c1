#pragma once

#include "core/devices/protocol.h"
#include "core/driver/api.h"

#include <functional>
#include <memory>

namespace pixelscope::opencl {

/// Moves pixels through small pinned buffers, on several threads. A driver copies ordinary memory at a fraction of the
/// bus's speed, and pinning a whole image takes longer still. Both calls return when the bytes have arrived.
class Staging {
public:
    /// A simulator is not safe for threads.
    Staging(cl::Context context, cl::Device device, bool oneThread);
    ~Staging();

    void upload(const std::byte* host, const cl::Buffer& buffer, const protocol::RowTransfer& transfer);
    void download(std::byte* host, const cl::Buffer& buffer, const protocol::RowTransfer& transfer);

private:
    class Copier;

    /// Of a transfer's padded bytes. An empty one says that none is left.
    struct Piece {
        std::size_t start = 0;
        std::size_t bytes = 0;
    };
    using NextPiece = std::function<Piece()>;

    /// Calls `move` for as many copiers as are worthwhile, each on a thread, to share out the transfer's pieces.
    void shareOut(const protocol::RowTransfer& transfer, const std::function<void(Copier&, const NextPiece&)>& move);

    cl::Context context_;
    cl::Device device_;
    std::vector<std::unique_ptr<Copier>> copiers_; ///< one per thread, made when first needed
};

/// For bytes that this processor will not read again soon.
void copyPastCache(const std::byte* from, std::size_t count, std::byte* to);

} // namespace pixelscope::opencl
