#include "core/io/colour_models.h"

#include <algorithm>
#include <cmath>

namespace pixelscope::io {
namespace {

Triple transformed(const std::array<Triple, 3>& matrix, const Triple& colour) {
    Triple result{};
    std::ranges::transform(matrix, result.begin(), [&](const Triple& row) {
        return row[0] * colour[0] + row[1] * colour[1] + row[2] * colour[2];
    });
    return result;
}

} // namespace

Triple rgbFromXyz(const Triple& xyz) {
    return transformed({{{2.690F, -1.276F, -0.414F}, {-1.022F, 1.978F, 0.044F}, {0.061F, -0.224F, 1.163F}}}, xyz);
}

Triple rgbFromLab(float lightness, float a, float b) {
    const auto expand = [](float root) {
        return root > 6.0F / 29 ? root * root * root : (116 * root - 16) * 27 / 24389;
    };
    const float root = (lightness + 16) / 116;
    Triple rgb = transformed({{{3.1338561F, -1.6168667F, -0.4906146F},
                               {-0.9787684F, 1.9161415F, 0.0334540F},
                               {0.0719453F, -0.2289914F, 1.4052427F}}},
                             {0.96422F * expand(root + a / 500), expand(root), 0.82521F * expand(root - b / 200)});
    for (float& value : rgb) {
        value = std::clamp(value, 0.0F, 1.0F);
        value = value <= 0.0031308F ? 12.92F * value : 1.055F * std::pow(value, 1 / 2.4F) - 0.055F;
    }
    return rgb;
}

} // namespace pixelscope::io
