#pragma once

#include "core/io/decoder.h"

#include <functional>
#include <optional>

namespace pixelscope::io {

/// Colour, and alpha where it is wanted.
struct Canvases {
    Canvases(const Layout& layout, bool withAlpha);

    Block block(const Region& region, Point origin) { return {region, &colour, alpha ? &*alpha : nullptr, origin, {}}; }

    Canvas colour;
    std::optional<Canvas> alpha;
};

/// One run of a decoder over its blocks, on as many threads as pays.
class DecodingPass {
public:
    using Target = std::function<Block(const Region& region, int worker)>;
    using Consumer = std::function<void(const Block& block)>;

    explicit DecodingPass(Decoder& decoder);

    /// Decodes into a buffer for each worker.
    Target intoBuffers(bool withAlpha);

    /// Decodes at least the stored region `wanted`. Several workers may be in `consume` at once.
    void run(const Region& wanted, const Target& target, const Consumer& consume, const Progress& progress);

private:
    std::vector<Region> regionsFor(const Region& wanted) const;
    int workers() const;

    Decoder& decoder_;
    Layout blockLayout_;
    std::vector<std::optional<Canvases>> buffers_;
};

} // namespace pixelscope::io
