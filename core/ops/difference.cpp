#include "core/ops/difference.h"

#include <utility>

namespace pixelscope {

Layout outputLayout(const Difference& difference, Mode mode) {
    Layout layout = difference.fine.layout();
    if (mode == Mode::Signed) {
        layout.type = SampleType::F32;
    }
    // An offset, or the overshoot of a cubic, can exceed what the inputs call white.
    const bool staysInRange =
        mode == Mode::Clamp || (mode == Mode::Abs && difference.effectiveUpsample() != Upsample::Bicubic);
    layout.maxValue = staysInRange ? difference.maxValue() : fullScale(layout.type);
    return layout;
}

void DifferenceTally::considerWorst(int magnitude, Point at) {
    if (magnitude > worstMagnitude ||
        (magnitude == worstMagnitude && std::pair(at.y, at.x) < std::pair(worst.y, worst.x))) {
        worstMagnitude = magnitude;
        worst = at;
    }
}

void merge(DifferenceTally& total, const DifferenceTally& part) {
    merge(total.counts, part.counts);
    total.differingPixels += part.differingPixels;
    total.considerWorst(part.worstMagnitude, part.worst);
}

} // namespace pixelscope
