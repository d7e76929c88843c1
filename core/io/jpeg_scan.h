#pragma once

#include "core/io/jpeg_chunk.h"
#include "core/support/pool.h"

namespace pixelscope::io {

/// Decodes the Huffman codes of a JPEG's only scan on every core.
///
/// Each chunk of the file is decoded from its first bit, as if an MCU started there. A Huffman stream that is read
/// from a wrong place soon falls into step, so the true track, known from the chunk before, has to be followed only
/// until it meets the guessed one.
class JpegScan {
public:
    /// The true blocks of a track. They are counted from the start of the scan.
    struct Run {
        std::shared_ptr<const JpegTrack> track;
        std::int64_t origin; ///< what its first block would be
        std::int64_t end;
    };
    /// Any thread may read them, also while the scan goes on. The scan must outlive them.
    using Mcus = std::vector<Run>;

    /// `jpeg` has started to decompress a sequential Huffman scan, whose data lies at `offset`.
    JpegScan(const ByteSource& source, std::uint64_t offset, const jpeg_decompress_struct& jpeg,
             std::size_t chunkBytes);

    /// The MCUs from `first` to before `end`; earlier ones are forgotten. Nothing, and the scan is of no further use,
    /// where the data departs from the standard in any way: it is for libjpeg to judge that.
    std::optional<Mcus> find(std::int64_t first, std::int64_t end);

    /// Fills the zeroed blocks of an MCU. `run` is moved on to it.
    static void read(const Run*& run, std::int64_t mcu, std::span<JBLOCKROW> blocks, bool withAc);

private:
    /// Decodes the next chunks, in so many groups.
    bool decodeChunks(std::size_t groups);
    bool follow(const JpegChunk& chunk, const std::shared_ptr<JpegTrack>& guess);
    /// Takes the blocks from `first` on as true: sums their DC differences, and checks them and their markers.
    bool accept(const JpegChunk& chunk, const std::shared_ptr<JpegTrack>& track, std::size_t first);

    const ByteSource& source_;
    std::uint64_t start_;
    std::size_t chunkBytes_;
    JpegHuffman huffman_;
    std::vector<int> components_; ///< of an MCU's blocks
    std::int64_t blockCount_;
    std::int64_t restartBlocks_; ///< from one marker to the next

    std::vector<JpegChunk> chunks_;
    Pool<JpegTrack> tracks_;
    Mcus runs_;
    std::uint64_t offset_;
    JpegTrack::Start next_;
    std::int64_t blocksFound_ = 0;
    std::array<std::int16_t, MAX_COMPS_IN_SCAN> lastDc_{};
};

} // namespace pixelscope::io
