#pragma once

#include "core/io/decoder.h"

namespace pixelscope::io {

/// What becomes of a page's alpha.
enum class AlphaUse { None, Apart, LastBand };

/// Whether several threads may be in a visitor at once. If not, it soon holds up the decoding on many cores.
enum class Visits { OneAtATime, AtOnce };

/// Decodes the stored region `wanted` on as many threads as pays, and turns it. The picture has samples only.
Picture decodeRegion(Decoder& decoder, const Region& wanted, const Orientation& orientation, AlphaUse alpha,
                     const Progress& progress);

/// Hands over the stored region `wanted` in bounded memory, as ImageFile::scan does.
void scanRegion(Decoder& decoder, const Region& wanted, AlphaUse alpha, Visits visits,
                const std::function<void(const Image& band, const Region& part)>& visit, const Progress& progress);

/// The colour samples of a page from the top down, in bounded memory. The threads that read do the decoding.
class RowReader {
public:
    virtual ~RowReader() = default;

    /// Fills the canvas with the rows from `top` on. Any number of threads may call it at once.
    virtual void read(int top, Canvas& rows) = 0;
    /// No row above `y` is read from now on.
    virtual void dropAbove(int y) = 0;
    /// Complete once the last row has been read.
    virtual Messages notices() const = 0;
};

/// Does now what the first block does for the others.
std::unique_ptr<RowReader> readRowsOf(std::unique_ptr<Decoder> decoder, const Progress& progress);

} // namespace pixelscope::io
