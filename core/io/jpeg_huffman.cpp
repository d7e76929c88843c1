#include "core/io/jpeg_huffman.h"

namespace pixelscope::io {
namespace {

/// A step has two codes only if the first advances no further. Nearer than that to the end of a block, where the
/// second might belong to the next, steps are single.
constexpr unsigned mostFirstAdvance = 8;

/// Where in its block an advance ends. As in libjpeg, a coefficient past the end counts as the last.
constexpr auto zigzagPlaces = [] {
    std::array<std::uint8_t, 256> places{};
    places.fill(DCTSIZE2 - 1);
    std::size_t advance = 0;
    for (int diagonal = 0; diagonal < 15; ++diagonal) {
        for (int along = std::max(0, diagonal - 7); along <= std::min(diagonal, 7); ++along) {
            const int y = diagonal % 2 == 1 ? along : diagonal - along;
            places[++advance] = static_cast<std::uint8_t>(8 * y + diagonal - y);
        }
    }
    return places;
}();

} // namespace

void fillJpegBlock(const JpegStep* step, JBLOCK& block) {
    for (std::size_t at = 0; at < DCTSIZE2; ++step) {
        block[zigzagPlaces[at + step->firstAdvance]] = step->firstValue;
        at += step->advance;
        block[zigzagPlaces[at]] = step->lastValue;
    }
}

JpegHuffman::Table::Table(const JHUFF_TBL& table, bool ofDc) : isDc(ofDc) {
    for (std::size_t length = 1; length <= 16; ++length) {
        ends[length] = ends[length - 1] + (table.bits[length] << (16 - length));
        counted[length] = counted[length - 1] + table.bits[length];
    }
    symbols.assign(table.huffval, table.huffval + counted.back());
}

int JpegHuffman::Table::codeLength(std::uint64_t bits) const {
    return static_cast<int>(std::ranges::count_if(ends, [&](int end) { return static_cast<int>(bits >> 48) >= end; }));
}

JpegStep JpegHuffman::Table::search(std::uint64_t bits) const {
    const int length = codeLength(bits);
    if (length > 16) {
        return {};
    }
    const auto shorter = static_cast<std::size_t>(length - 1);
    const int index = counted[shorter] + ((static_cast<int>(bits >> 48) - ends[shorter]) >> (16 - length));
    const int symbol = symbols[static_cast<std::size_t>(index)];
    const int zeros = symbol / 16;
    const int valueBits = symbol % 16;
    const int mask = (1 << valueBits) - 1;
    const int stored = static_cast<int>(bits >> (64 - length - valueBits)) & mask;
    const auto value = static_cast<std::int16_t>(stored > mask / 2 ? stored : stored - mask);
    const auto advance = static_cast<std::uint8_t>(!isDc && valueBits == 0 && zeros != 15 ? endOfBlock : zeros + 1);
    return {static_cast<std::uint8_t>(length + valueBits), advance, advance, 0, value, value};
}

JpegHuffman::JpegHuffman(const jpeg_decompress_struct& jpeg) {
    for (const int index : std::span(jpeg.MCU_membership, jpeg.MCU_membership + jpeg.blocks_in_MCU)) {
        const jpeg_component_info& component = *jpeg.cur_comp_info[index];
        codings_.push_back({{*jpeg.dc_huff_tbl_ptrs[component.dc_tbl_no], true},
                            {*jpeg.ac_huff_tbl_ptrs[component.ac_tbl_no], false}});
    }
    std::vector<Coding> turned = codings_;
    unsigned period = 0;
    do {
        std::ranges::rotate(turned, turned.begin() + 1);
        ++period;
    } while (turned != codings_);

    std::vector<State> firstTables;
    for (const Coding& coding : std::span(codings_).first(period)) {
        const auto earliest = static_cast<std::size_t>(std::ranges::find(codings_, coding) - codings_.begin());
        if (earliest < firstTables.size()) {
            firstTables.push_back(firstTables[earliest]);
        } else {
            firstTables.push_back(static_cast<State>(steps_.size()));
            addSteps(coding.dc, &coding.ac);
            addSteps(coding.ac, &coding.ac);
            addSteps(coding.ac, nullptr);
        }
    }
    const auto stateAt = [&](unsigned block, unsigned at) {
        const unsigned table = at == 0 ? 0 : at + mostFirstAdvance < DCTSIZE2 ? 1 : 2;
        return (firstTables[block] + (table << lookAhead)) << 16 | block << 8 | at;
    };
    for (unsigned block = 0; block < period; ++block) {
        for (unsigned at = 0; at < 256; ++at) {
            transitions_[block << 8 | at] = at < DCTSIZE2 ? stateAt(block, at) : stateAt((block + 1) % period, 0);
        }
    }
}

void JpegHuffman::addSteps(const Table& first, const Table* second) {
    for (std::uint64_t index = 0; index < 1 << lookAhead; ++index) {
        JpegStep step;
        const auto extend = [&](const Table& table) {
            const std::uint64_t bits = index << (64 - lookAhead) << step.bits;
            const JpegStep next = table.search(bits);
            const int end = step.bits + next.bits;
            // The first bit of a value is its sign, and must be seen like the code.
            if (next.bits == 0 || std::min(step.bits + table.codeLength(bits) + 1, end) > lookAhead ||
                end > lookAhead + 8) {
                return false;
            }
            const JpegStep before = step.bits == 0 ? next : step;
            step = {.bits = static_cast<std::uint8_t>(end),
                    .firstAdvance = before.advance,
                    .advance = static_cast<std::uint8_t>(step.advance + next.advance),
                    .unseen = static_cast<std::uint8_t>((1 << std::max(end - lookAhead, 0)) - 1),
                    .firstValue = before.lastValue,
                    .lastValue = next.lastValue};
            return true;
        };
        if (extend(first) && second != nullptr && step.advance <= mostFirstAdvance) {
            extend(*second);
        }
        steps_.push_back(step);
    }
}

JpegStep JpegHuffman::search(State state, std::uint64_t bits) const {
    const Coding& coding = codings_[(state >> 8) % 256];
    return (startsBlock(state) ? coding.dc : coding.ac).search(bits);
}

} // namespace pixelscope::io
