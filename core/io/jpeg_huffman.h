#pragma once

#include "core/io/jpeg_library.h"

#include <span>

namespace pixelscope::io {

/// One Huffman code or two, with their values. A code without a value has 0, and a single one counts as both.
struct alignas(8) JpegStep {
    std::uint8_t bits = 0;         ///< 0 where there is no step
    std::uint8_t firstAdvance = 0; ///< along the zigzag
    std::uint8_t advance = 0;      ///< of both
    std::uint8_t unseen = 0;       ///< in a table: masks the bits of the last value that lie past the look-ahead
    std::int16_t firstValue = 0;
    std::int16_t lastValue = 0; ///< in a table: were those bits zero

    /// Of the first step of a block.
    std::int16_t dcDifference() const { return advance == firstAdvance ? lastValue : firstValue; }
};

/// Puts the coefficients into a block of zeros, from its first step on.
void fillJpegBlock(const JpegStep* step, JBLOCK& block);

/// The Huffman tables of a sequential scan, as a state machine. It needs no branch for the end of a block, so a
/// processor can work on several streams at once while it waits for the look-ups of each.
class JpegHuffman {
public:
    /// From the highest byte down: two for where its table starts, the block of the MCU, and the next coefficient.
    /// An MCU starts in state 0. Blocks that only repeat the tables of earlier ones are not told apart from them.
    using State = std::uint32_t;

    static constexpr std::uint8_t endOfBlock = 128; ///< the advance of that code

    /// The DC and 63 AC coefficients of a block, each with a code of 16 bits and a value of 15.
    static constexpr std::size_t mostBlockBytes = 64 * 31 / 8;

    /// `jpeg` has started to decompress, and so has checked the tables.
    explicit JpegHuffman(const jpeg_decompress_struct& jpeg);

    static bool startsBlock(State state) { return state % 256 == 0; }

    /// Of the highest of `bits`. No step where their code is long, or is none.
    const JpegStep& lookUp(State state, std::uint64_t bits) const {
        return steps_[(state >> 16) + (bits >> (64 - lookAhead))];
    }

    /// Slower, and for one code of any length. No step where there is no code.
    JpegStep search(State state, std::uint64_t bits) const;

    State after(State state, std::uint8_t advance) const { return transitions_[state % 65536 + advance]; }

private:
    static constexpr int lookAhead = 11;

    struct Table {
        Table(const JHUFF_TBL& table, bool ofDc);

        /// Of the code that starts `bits`; 17 if there is none.
        int codeLength(std::uint64_t bits) const;
        JpegStep search(std::uint64_t bits) const;
        bool operator==(const Table&) const = default;

        bool isDc;
        std::array<int, 17> ends{};    ///< by length: the least 16 bits that start with no code as short as that
        std::array<int, 17> counted{}; ///< by length: how many codes are as short as that
        std::vector<std::uint8_t> symbols;
    };

    struct Coding {
        Table dc;
        Table ac;

        bool operator==(const Coding&) const = default;
    };

    /// Adds a table of steps for a code of `first`, and where it fits one of `second`.
    void addSteps(const Table& first, const Table* second);

    std::vector<Coding> codings_; ///< of an MCU's blocks
    std::vector<JpegStep> steps_;
    std::array<State, D_MAX_BLOCKS_IN_MCU * std::size_t{256}> transitions_{};
};

} // namespace pixelscope::io
