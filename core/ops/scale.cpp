#include "core/ops/scale.h"

#include "core/image/layout_text.h"
#include "core/support/error.h"
#include "core/support/tr.h"

namespace pixelscope {

bool scaleFits(const Layout& fine, const Layout& coarse, int scale) {
    const auto fits = [scale](int side, int coarseSide) { return std::abs(side - scale * coarseSide) < scale; };
    return fits(fine.width, coarse.width) && fits(fine.height, coarse.height);
}

std::optional<int> findScale(const Layout& fine, const Layout& coarse) {
    const auto leftOver = [&](int scale) {
        return std::abs(fine.width - scale * coarse.width) + std::abs(fine.height - scale * coarse.height);
    };
    std::optional<int> best;
    for (int scale = 1; scale <= maxScale; ++scale) {
        if (scaleFits(fine, coarse, scale) && (!best || leftOver(scale) < leftOver(*best))) {
            best = scale;
        }
    }
    return best;
}

int checkedScale(const Layout& fine, const Layout& coarse, std::optional<int> asked) {
    const std::optional<int> found = findScale(fine, coarse);
    if (asked ? scaleFits(fine, coarse, *asked) : found.has_value()) {
        return asked ? *asked : *found;
    }
    const auto size = [](const Layout& layout) { return sizeText(layout.width, layout.height); };
    Message message = asked ? Tr::bilingual("Scale %1 does not fit a fine image of %2 and a coarse image of %3.")
                                  .arg(*asked, size(fine), size(coarse))
                            : Tr::bilingual("No scale from 1 to 128 fits a fine image of %1 and a coarse image of %2.")
                                  .arg(size(fine), size(coarse));
    if (found) {
        message = message + " " + Tr::bilingual("Scale %1 does.").arg(*found);
    } else if (findScale(coarse, fine)) {
        message = message + " " + Tr::bilingual("The two seem swapped: the larger image comes first.");
    }
    throw InputError(message);
}

} // namespace pixelscope
