#pragma once

#include "core/io/decoder.h"

namespace pixelscope::io {

/// What becomes of a page's alpha.
enum class AlphaUse { None, Apart, LastBand };

/// Decodes the stored region `wanted` on as many threads as pays, and turns it. The picture has samples only.
Picture decodeRegion(Decoder& decoder, const Region& wanted, const Orientation& orientation, AlphaUse alpha,
                     const Progress& progress);

/// Hands over the stored region `wanted` in bounded memory, as ImageFile::scan does.
void scanRegion(Decoder& decoder, const Region& wanted, AlphaUse alpha,
                const std::function<void(const Image& band, const Region& part)>& visit, const Progress& progress);

} // namespace pixelscope::io
