#pragma once

#include "core/io/jpeg_huffman.h"

namespace pixelscope::io {

/// Some bytes of a JPEG's scan, without their stuffing.
struct JpegChunk {
    /// Where the scan ends within a chunk, all its bits are its own, and this comes after them.
    static constexpr std::uint32_t pastTheScan = std::numeric_limits<std::uint32_t>::max();

    struct Marker {
        std::uint32_t bit;
        std::uint8_t code; ///< 0 where the bytes just stop
    };

    /// Reads `count` bytes, and on into the next chunk for as far as a block can go.
    void load(const ByteSource& source, std::uint64_t offset, std::size_t count, bool startsScan);

    /// The first at or after `bit`, or else the last.
    const Marker* markerFrom(std::uint32_t bit) const;

    std::vector<std::uint8_t> bytes;
    std::uint32_t ownBits = 0;   ///< the blocks that start within them are this chunk's
    std::vector<Marker> markers; ///< restarts, and then whatever ends the bytes
};

/// The blocks that come of decoding a chunk from some place, which may be a wrong guess.
class JpegTrack {
public:
    /// So many are decoded at once, to keep a core busy.
    static constexpr std::size_t together = 4;

    /// Of a block.
    struct Start {
        std::uint32_t bit = 0;
        JpegHuffman::State state = 0;
        std::uint32_t step = 0;
    };

    /// Keeps its memory. `chunk` must outlive the decoding.
    void restart(const JpegChunk& chunk, Start from);

    /// Adds the blocks that start before the bit `end`.
    void decode(const JpegHuffman& huffman, std::uint32_t end);
    /// Adds all the blocks of their chunks.
    static void decode(const JpegHuffman& huffman, const std::array<JpegTrack*, together>& tracks);

    std::size_t blockCount() const { return blockCount_; }
    /// One more than the blocks: the last is of the block that would come next. A marker is passed with the one before.
    std::span<const Start> starts() const { return {starts_.data(), blockCount_ + 1}; }
    const JpegStep* stepsOf(std::size_t block) const { return &steps_[starts_[block].step]; }

    /// From this block on, all bits were codes, and no block ran into a marker.
    std::size_t firstSoundBlock() const { return firstSoundBlock_; }

    /// Of each block: as decoded, the difference from the one before.
    std::vector<std::int16_t> dc;

private:
    /// Until one of them is done.
    template <std::size_t Count>
    static void advance(const JpegHuffman& huffman, const std::array<JpegTrack*, Count>& tracks);
    /// Up to `most` steps each, and no further than where one of them nears a marker or its end.
    template <std::size_t Count>
    static void takeSteps(const JpegHuffman& huffman, const std::array<JpegTrack*, Count>& tracks, std::uint32_t most);

    bool isDone() const { return JpegHuffman::startsBlock(at_.state) && at_.bit >= end_; }
    void passMarker();

    const JpegChunk* chunk_ = nullptr;
    const JpegChunk::Marker* marker_ = nullptr; ///< the next
    std::uint32_t end_ = 0;
    Start at_; ///< may be within a block
    std::size_t blockCount_ = 0;
    std::size_t firstSoundBlock_ = 0;
    std::vector<Start> starts_ = {Start()}; ///< with room to spare, as steps_ has
    std::vector<JpegStep> steps_;
};

} // namespace pixelscope::io
