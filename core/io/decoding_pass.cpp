#include "core/io/decoding_pass.h"

#include "core/io/turnstile.h"
#include "core/support/parallel.h"

namespace pixelscope::io {

Canvases::Canvases(const Layout& layout, bool withAlpha) : colour(layout) {
    if (withAlpha) {
        alpha.emplace(Layout{layout.width, layout.height, 1, layout.type, layout.maxValue});
    }
}

DecodingPass::DecodingPass(Decoder& decoder)
    : decoder_(decoder), blockLayout_(decoder.header().layout), buffers_(Decoder::mostWorkers) {
    blockLayout_.width = std::min(blockLayout_.width, decoder.plan().width);
    blockLayout_.height = std::min(blockLayout_.height, decoder.plan().height);
}

DecodingPass::Target DecodingPass::intoBuffers(bool withAlpha) {
    return [this, withAlpha](const Region& region, int worker) {
        std::optional<Canvases>& buffer = buffers_[static_cast<std::size_t>(worker)];
        if (!buffer) {
            buffer.emplace(blockLayout_, withAlpha);
        }
        return buffer->block(region, {region.x, region.y});
    };
}

void DecodingPass::run(const Region& wanted, const Target& target, const Consumer& consume, const Progress& progress) {
    const std::vector<Region> regions = regionsFor(wanted);
    const auto count = static_cast<double>(regions.size());
    const double preparation = decoder_.plan().preparation;
    const Progress afterPreparation = progress.part(preparation, 1);
    Turnstile decoding;
    Turnstile completing;
    Turnstile reporting;
    double done = 0;
    const auto work = [&](int index, int worker) {
        Block block{};
        const auto decode = [&] {
            block = target(regions[static_cast<std::size_t>(index)], worker);
            if (index == 0 && !decoder_.plan().independent) {
                block.progress = progress.part(0, preparation > 0 ? preparation : 1 / count);
            }
            decoder_.decode(block, worker);
        };
        if (decoder_.plan().independent) {
            decode();
        } else if (!decoding.pass(decode, index) ||
                   !completing.pass([&] { decoder_.complete(block, worker); }, index)) {
            return;
        }
        consume(block);
        reporting.pass([&] { afterPreparation.reach(++done / count); });
    };
    progress.reach(0);
    parallelFor(static_cast<int>(regions.size()), work, workers());
}

std::vector<Region> DecodingPass::regionsFor(const Region& wanted) const {
    const Region all = decoder_.header().layout.bounds();
    std::vector<Region> regions;
    for (int y = 0; y < all.height; y += blockLayout_.height) {
        for (int x = 0; x < all.width; x += blockLayout_.width) {
            const Region region = Region{x, y, blockLayout_.width, blockLayout_.height}.intersected(all);
            // A stream is decoded to its end, because damage may show only there.
            if (!decoder_.plan().independent || !region.intersected(wanted).empty()) {
                regions.push_back(region);
            }
        }
    }
    return regions;
}

int DecodingPass::workers() const {
    constexpr std::size_t memoryBudget = std::size_t{128} << 20;
    constexpr std::size_t stagesOfAStream = 3;
    const std::size_t affordable = memoryBudget / (blockLayout_.bytes() + decoder_.plan().scratchBytes);
    const std::size_t useful = decoder_.plan().independent ? Decoder::mostWorkers : stagesOfAStream;
    return std::min(workerCount(), static_cast<int>(std::clamp<std::size_t>(affordable, 1, useful)));
}

} // namespace pixelscope::io
