#pragma once

#include "core/io/files.h"

#include <span>

#include <isa-l/igzip_lib.h>

namespace pixelscope::io {

/// ISA-L's compressor with its buffers, for one thread at a time.
class Deflater {
public:
    enum class Piece {
        Zlib, ///< a whole stream, with its header and checksum
        Open, ///< bare Deflate that another piece continues
        Last
    };

    /// The result lasts until the next call.
    QByteArrayView deflate(std::span<const std::byte> bytes, Piece piece) {
        // Where compression does not pay, the bytes are stored, with a few more for each 64 KiB.
        packed_.resize(std::max(packed_.size(), bytes.size() + bytes.size() / 1024 + 1024));
        isal_deflate_stateless_init(&stream_);
        stream_.level = 1;
        stream_.level_buf = workspace_.data();
        stream_.level_buf_size = static_cast<std::uint32_t>(workspace_.size());
        stream_.gzip_flag = piece == Piece::Zlib ? IGZIP_ZLIB : IGZIP_DEFLATE;
        stream_.flush = piece == Piece::Open ? FULL_FLUSH : NO_FLUSH;
        stream_.end_of_stream = piece == Piece::Open ? 0 : 1;
        stream_.next_in = const_cast<std::uint8_t*>(reinterpret_cast<const std::uint8_t*>(bytes.data()));
        stream_.avail_in = static_cast<std::uint32_t>(bytes.size());
        stream_.next_out = packed_.data();
        stream_.avail_out = static_cast<std::uint32_t>(packed_.size());
        if (isal_deflate_stateless(&stream_) != COMP_OK) {
            throw FileFault(Message("Deflate"));
        }
        return {packed_.data(), stream_.next_out};
    }

private:
    isal_zstream stream_{};
    std::vector<std::uint8_t> workspace_ = std::vector<std::uint8_t>(ISAL_DEF_LVL1_DEFAULT);
    std::vector<std::uint8_t> packed_;
};

} // namespace pixelscope::io
