#include "core/io/jpeg_chunk.h"

#include "core/support/compiler.h"

#include <QtEndian>

#include <cstring>
#include <utility>

namespace pixelscope::io {
namespace {

constexpr std::uint8_t markerPrefix = 0xFF;
constexpr std::uint32_t markerBits = 16;

bool isRestart(std::uint8_t code) {
    return (code & ~7) == JPEG_RST0;
}

} // namespace

void JpegChunk::load(const ByteSource& source, std::uint64_t offset, std::size_t count, bool startsScan) {
    // Enough for a block that is all stuffing, and a marker after it. As much again is there to be looked at in vain.
    constexpr std::size_t overlap = 2 * JpegHuffman::mostBlockBytes + 16;
    bytes.resize(1 + count + 2 * overlap);
    markers.clear();
    std::uint8_t* to = bytes.data();
    const std::uint8_t* const end = to + source.readSome(offset - 1, to, 1 + count + overlap);
    const std::uint8_t* const ownEnd = to + 1 + count;
    // The byte after a prefix belongs to the chunk that has the prefix.
    const std::uint8_t* from = to + (!startsScan && *to == markerPrefix ? 2 : 1);
    const auto bitsKept = [&] { return static_cast<std::uint32_t>(to - bytes.data()) * 8; };

    std::uint8_t ending = 0;
    const auto unstuffUpTo = [&](const std::uint8_t* limit) {
        while (from < limit) {
            const auto left = static_cast<std::size_t>(limit - from);
            const auto* prefix = static_cast<const std::uint8_t*>(std::memchr(from, markerPrefix, left));
            const std::size_t plain = prefix != nullptr ? static_cast<std::size_t>(prefix - from) : left;
            std::memmove(to, from, plain);
            from += plain;
            to += plain;
            if (prefix == nullptr) {
                break;
            }
            const std::uint8_t code = prefix + 1 < end ? prefix[1] : markerPrefix;
            if (code == 0) {
                *to++ = markerPrefix;
            } else if (isRestart(code)) {
                markers.push_back({bitsKept(), code});
                to += markerBits / 8; // it keeps its room, so that a bit is either before or after it
            } else {
                ending = code;
                return false;
            }
            from += 2;
        }
        return true;
    };
    if (unstuffUpTo(std::min(ownEnd, end)) && ownEnd < end) {
        ownBits = bitsKept();
        unstuffUpTo(end);
    } else {
        ownBits = pastTheScan;
    }
    markers.push_back({bitsKept(), ending});
}

const JpegChunk::Marker* JpegChunk::markerFrom(std::uint32_t bit) const {
    return &*std::ranges::lower_bound(markers.begin(), markers.end() - 1, bit, {}, &Marker::bit);
}

void JpegTrack::restart(const JpegChunk& chunk, Start from) {
    chunk_ = &chunk;
    marker_ = chunk.markerFrom(from.bit);
    starts_[0] = at_ = {from.bit, from.state};
    blockCount_ = firstSoundBlock_ = 0;
    dc.clear();
}

template <std::size_t Count>
void JpegTrack::takeSteps(const JpegHuffman& huffman, const std::array<JpegTrack*, Count>& tracks, std::uint32_t most) {
    // Copies that nothing else can point to, so that they may stay in registers.
    struct Lane {
        std::uint32_t bit;
        JpegHuffman::State state;
        Start* nextStart;
        JpegStep* steps;
        std::uint32_t stepsBefore;
        const std::uint8_t* bytes;
        std::uint32_t limit;
    };
    const auto laneOf = [&](JpegTrack& track) {
        track.steps_.resize(std::max<std::size_t>(track.steps_.size(), track.at_.step + most));
        track.starts_.resize(std::max(track.starts_.size(), track.blockCount_ + 1 + most));
        return Lane{track.at_.bit,
                    track.at_.state,
                    &track.starts_[track.blockCount_ + 1],
                    &track.steps_[track.at_.step],
                    track.at_.step,
                    track.chunk_->bytes.data(),
                    std::min(track.end_, std::max(track.marker_->bit, 7U) - 7)};
    };
    std::uint32_t taken = 0;
    const auto takeStep = [&](Lane& lane, JpegTrack& track) PIXELSCOPE_INLINE_LAMBDA {
        const std::uint64_t bits = qFromBigEndian<quint64>(lane.bytes + lane.bit / 8) << lane.bit % 8;
        const JpegStep& known = huffman.lookUp(lane.state, bits);
        JpegStep& step = lane.steps[taken];
        std::uint8_t length = known.bits;
        std::uint8_t advance = known.advance;
        if (length != 0) [[likely]] {
            const auto value =
                static_cast<std::int16_t>(known.lastValue + static_cast<int>(std::rotl(bits, length) & known.unseen));
            step = known;
            step.lastValue = value;
        } else {
            step = huffman.search(lane.state, bits);
            if (step.bits == 0) {
                step = {.bits = 1, .advance = JpegHuffman::endOfBlock};
                track.firstSoundBlock_ = static_cast<std::size_t>(lane.nextStart - track.starts_.data());
            }
            length = step.bits;
            advance = step.advance;
        }
        lane.bit += length;
        lane.state = huffman.after(lane.state, advance);
        // Written in any case, and kept only if a block does start here.
        *lane.nextStart = {lane.bit, lane.state, lane.stepsBefore + taken + 1};
        lane.nextStart += JpegHuffman::startsBlock(lane.state) ? 1 : 0;
    };
    const auto keep = [&](const Lane& lane, JpegTrack& track) {
        track.at_ = {lane.bit, lane.state, lane.stepsBefore + taken};
        track.blockCount_ = static_cast<std::size_t>(lane.nextStart - track.starts_.data()) - 1;
    };
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        std::array lanes{laneOf(*tracks[Index])...};
        do {
            (takeStep(lanes[Index], *tracks[Index]), ...);
        } while (++taken < most && (... && (lanes[Index].bit < lanes[Index].limit)));
        (keep(lanes[Index], *tracks[Index]), ...);
    }(std::make_index_sequence<Count>());
}

void JpegTrack::passMarker() {
    if (at_.bit > marker_->bit) {
        blockCount_ += JpegHuffman::startsBlock(at_.state) ? 0 : 1;
        firstSoundBlock_ = blockCount_;
    } else if (const std::uint32_t left = marker_->bit - at_.bit;
               // Ones fill the byte before a marker. They cannot be a block, because no code is all ones.
               left >= 8 || !JpegHuffman::startsBlock(at_.state) ||
               std::cmp_less(std::countr_one(chunk_->bytes[marker_->bit / 8 - 1]), left)) {
        return;
    }
    const std::uint32_t after = isRestart(marker_->code) ? marker_++->bit + markerBits : JpegChunk::pastTheScan;
    starts_[blockCount_] = at_ = {after, 0, at_.step};
}

template <std::size_t Count>
void JpegTrack::advance(const JpegHuffman& huffman, const std::array<JpegTrack*, Count>& tracks) {
    constexpr std::uint32_t stepsAtOnce = 256;
    while (std::ranges::none_of(tracks, &JpegTrack::isDone)) {
        takeSteps(huffman, tracks, stepsAtOnce);
        std::ranges::for_each(tracks, &JpegTrack::passMarker);
    }
}

void JpegTrack::decode(const JpegHuffman& huffman, std::uint32_t end) {
    end_ = end;
    advance<1>(huffman, {this});
    std::size_t block = dc.size();
    dc.resize(blockCount_);
    for (; block < blockCount_; ++block) {
        dc[block] = stepsOf(block)->dcDifference();
    }
}

void JpegTrack::decode(const JpegHuffman& huffman, const std::array<JpegTrack*, together>& tracks) {
    for (JpegTrack* track : tracks) {
        track->end_ = track->chunk_->ownBits;
    }
    advance(huffman, tracks);
    for (JpegTrack* track : tracks) {
        track->decode(huffman, track->end_);
    }
}

} // namespace pixelscope::io
