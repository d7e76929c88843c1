#pragma once

#include "core/compare/operations.h"
#include "core/view/display.h"

namespace pixelscope {

/// How an outcome departs from the reference's.
struct Mismatch {
    std::uint64_t values = 0; ///< samples of an image, or bins of a histogram
    double greatest = 0;
    std::optional<Image> map = {}; ///< as large as the preview: 255 where any sample differs
};

/// What to show of an outcome, small enough to keep for every run.
struct Evidence {
    std::optional<Image> preview;
    DisplayRange previewRange; ///< under which a faint preview can be seen
    Histogram histogram;
};

/// Empty when the two are the same.
std::optional<Mismatch> findMismatch(const Outcome& outcome, const Outcome& right);

/// MD5, in hexadecimal, of the samples or the 64-bit counts as they lie in memory.
QString checksumOf(const Outcome& outcome);

Evidence evidenceOf(const Outcome& outcome);

} // namespace pixelscope
