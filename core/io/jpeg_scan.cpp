#include "core/io/jpeg_scan.h"

#include "core/support/parallel.h"

namespace pixelscope::io {

JpegScan::JpegScan(const ByteSource& source, std::uint64_t offset, const jpeg_decompress_struct& jpeg,
                   std::size_t chunkBytes)
    : source_(source), start_(offset), chunkBytes_(chunkBytes), huffman_(jpeg),
      components_(jpeg.MCU_membership, jpeg.MCU_membership + jpeg.blocks_in_MCU),
      blockCount_(std::int64_t{jpeg.MCUs_per_row} * jpeg.MCU_rows_in_scan * jpeg.blocks_in_MCU),
      restartBlocks_(jpeg.restart_interval == 0 ? blockCount_
                                                : std::int64_t{jpeg.restart_interval} * jpeg.blocks_in_MCU),
      offset_(offset) {}

std::optional<JpegScan::Mcus> JpegScan::find(std::int64_t first, std::int64_t end) {
    const std::int64_t mcuBlocks = std::ssize(components_);
    std::erase_if(runs_, [&](const Run& run) { return run.end <= first * mcuBlocks; });
    const std::int64_t wanted = std::min(end * mcuBlocks, blockCount_);
    while (blocksFound_ < wanted) {
        // As many as the missing blocks take on average. The limit bounds the memory where blocks are tiny.
        const double share = static_cast<double>(wanted - blocksFound_) / static_cast<double>(blockCount_);
        const auto bytes = static_cast<std::size_t>(share * static_cast<double>(source_.size()));
        const auto most = static_cast<std::size_t>(std::clamp(2 * workerCount(), 8, 32));
        if (!decodeChunks(std::min(bytes / (JpegTrack::together * chunkBytes_) + 1, most))) {
            return {};
        }
    }
    return runs_;
}

bool JpegScan::decodeChunks(std::size_t groups) {
    std::vector<std::shared_ptr<JpegTrack>> guesses(groups * JpegTrack::together);
    std::ranges::generate(guesses, [&] { return tracks_.borrow(); });
    chunks_.resize(std::max(chunks_.size(), guesses.size()));
    parallelFor(static_cast<int>(groups), [&](int group, int) {
        std::array<JpegTrack*, JpegTrack::together> tracks{};
        std::size_t index = static_cast<std::size_t>(group) * tracks.size();
        for (JpegTrack*& track : tracks) {
            const std::uint64_t offset = offset_ + index * chunkBytes_;
            chunks_[index].load(source_, offset, chunkBytes_, offset == start_);
            track = guesses[index].get();
            track->restart(chunks_[index++], {});
        }
        JpegTrack::decode(huffman_, tracks);
    });
    offset_ += guesses.size() * chunkBytes_;
    for (std::size_t index = 0; index < guesses.size() && blocksFound_ < blockCount_; ++index) {
        if (!follow(chunks_[index], guesses[index])) {
            return false;
        }
        next_.bit -= chunks_[index].ownBits;
    }
    return true;
}

bool JpegScan::follow(const JpegChunk& chunk, const std::shared_ptr<JpegTrack>& guess) {
    const std::span guessed = guess->starts();
    const auto truth = std::make_shared<JpegTrack>();
    truth->restart(chunk, next_);
    // Tracks that have met stay together, so it is enough to look now and then.
    for (std::uint32_t stride = 8;; stride += stride / 2) {
        const JpegTrack::Start here = truth->starts().back();
        if (here.bit >= chunk.ownBits) {
            return accept(chunk, truth, 0);
        }
        const auto met = std::ranges::lower_bound(guessed, here.bit, {}, &JpegTrack::Start::bit);
        if (met != guessed.end() && met->bit == here.bit && met->state == here.state) {
            return accept(chunk, truth, 0) && accept(chunk, guess, static_cast<std::size_t>(met - guessed.begin()));
        }
        truth->decode(huffman_, std::min(here.bit + stride, chunk.ownBits));
    }
}

bool JpegScan::accept(const JpegChunk& chunk, const std::shared_ptr<JpegTrack>& track, std::size_t first) {
    if (first < track->firstSoundBlock()) {
        return false;
    }
    const std::span starts = track->starts();
    const std::int64_t origin = blocksFound_ - static_cast<std::int64_t>(first);
    const std::int64_t end = origin + static_cast<std::int64_t>(track->blockCount());
    while (blocksFound_ < end) {
        const std::int64_t markerDue = std::min((blocksFound_ / restartBlocks_ + 1) * restartBlocks_, blockCount_);
        const auto from = static_cast<std::size_t>(blocksFound_ - origin);
        const auto to = static_cast<std::size_t>(std::min(markerDue, end) - origin);
        auto inMcu = static_cast<std::size_t>(blocksFound_) % components_.size();
        for (std::int16_t& dc : std::span(track->dc).subspan(from, to - from)) {
            std::int16_t& last = lastDc_[static_cast<std::size_t>(components_[inMcu])];
            dc = last = static_cast<std::int16_t>(last + dc);
            inMcu = inMcu + 1 == components_.size() ? 0 : inMcu + 1;
        }
        blocksFound_ = std::min(markerDue, end);

        const JpegChunk::Marker& marker = *chunk.markerFrom(starts[from].bit);
        const bool isDue = blocksFound_ == markerDue;
        if (starts[to - 1].bit > marker.bit || (starts[to].bit > marker.bit) != isDue) {
            return false;
        }
        if (isDue) {
            lastDc_ = {};
            const bool isLast = markerDue == blockCount_;
            if (marker.code != (isLast ? JPEG_EOI : JPEG_RST0 + (markerDue / restartBlocks_ - 1) % 8)) {
                return false;
            }
        }
    }
    runs_.push_back({track, origin, end});
    next_ = starts.back();
    return true;
}

void JpegScan::read(const Run*& run, std::int64_t mcu, std::span<JBLOCKROW> blocks, bool withAc) {
    std::int64_t index = mcu * std::ssize(blocks);
    for (JBLOCKROW block : blocks) {
        while (index >= run->end) {
            ++run;
        }
        const auto inTrack = static_cast<std::size_t>(index++ - run->origin);
        if (withAc) {
            fillJpegBlock(run->track->stepsOf(inTrack), *block);
        }
        (*block)[0] = run->track->dc[inTrack];
    }
}

} // namespace pixelscope::io
