#include "core/image/scene.h"

#include "core/support/parallel.h"

#include <array>
#include <cmath>
#include <vector>

namespace pixelscope {
namespace {

using Colour = std::array<float, 3>;

Colour mix(const Colour& from, const Colour& to, float amount) {
    amount = std::clamp(amount, 0.F, 1.F);
    return {from[0] + (to[0] - from[0]) * amount, from[1] + (to[1] - from[1]) * amount,
            from[2] + (to[2] - from[2]) * amount};
}

std::uint32_t hashOf(int x, int y) {
    std::uint32_t hash = static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(y) * 0x85EBCA77U;
    hash = (hash ^ hash >> 15U) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 12U) * 0x297A2D39U;
    return hash ^ hash >> 15U;
}

/// Smooth, over -0.5..0.5, with features one unit apart. Coordinates are not negative.
float valueNoise(float x, float y) {
    const auto corner = [](int i, int j) { return static_cast<float>(hashOf(i, j) >> 8U) / 16777216.F - 0.5F; };
    const auto ease = [](float from, float to, float t) { return from + (to - from) * t * t * (3 - 2 * t); };
    const auto i = static_cast<int>(x);
    const auto j = static_cast<int>(y);
    const float across = x - static_cast<float>(i);
    return ease(ease(corner(i, j), corner(i + 1, j), across), ease(corner(i, j + 1), corner(i + 1, j + 1), across),
                y - static_cast<float>(j));
}

float fractalNoise(float x, float y, int octaves) {
    float sum = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave, x = 2.03F * x + 7, y = 2.03F * y + 3, weight /= 2) {
        sum += weight * valueNoise(x, y);
    }
    return sum;
}

// u runs from 0 to 1 across the picture, and v down it.
constexpr float shoreline = 0.66F;

struct Ridge {
    float base;
    float height;
    float peaks;
    Colour colour;
};
constexpr std::array ridges{Ridge{0.62F, 0.07F, 3, {16, 30, 34}}, Ridge{0.54F, 0.13F, 4, {44, 56, 90}},
                            Ridge{0.44F, 0.2F, 5, {104, 90, 132}}};

/// The v of each ridge's crest above one column, the nearest first.
using Crests = std::array<float, ridges.size()>;

Crests crestsAt(float u) {
    Crests crests{};
    for (std::size_t index = 0; index < ridges.size(); ++index) {
        const auto& [base, height, peaks, colour] = ridges[index];
        crests[index] = base + height * fractalNoise(u * peaks, 11.F * static_cast<float>(index) + 2, 9);
    }
    // Conifers along the nearest.
    const float tree = u * 170;
    const float tall = 0.022F + 0.03F * valueNoise(std::floor(tree), 5);
    crests[0] -= tall * (1 - 2 * std::abs(tree - std::floor(tree) - 0.5F));
    return crests;
}

Colour skyAt(float u, float v) {
    const Colour high = mix({22, 48, 112}, {132, 128, 176}, v / 0.27F);
    Colour sky = mix(high, {252, 168, 92}, (v - 0.2F) / 0.27F);
    const float fromSun = std::sqrt((u - 0.68F) * (u - 0.68F) * 3.16F + (v - 0.31F) * (v - 0.31F));
    sky = mix(sky, {255, 214, 140}, 0.012F / (0.012F + fromSun * fromSun * 0.6F));
    sky = mix(sky, mix({96, 84, 128}, {255, 186, 150}, v / 0.25F), fractalNoise(u * 3.5F, v * 17, 4) * 1.7F - 0.1F);
    return mix(sky, {255, 252, 232}, (0.04F - fromSun) * 160);
}

Colour landOrSkyAt(float u, float v, const Crests& crests) {
    for (std::size_t index = 0; index < ridges.size(); ++index) {
        if (v > crests[index]) {
            const Colour rock =
                mix(ridges[index].colour, {226, 160, 140}, 0.06F + 0.13F * fractalNoise(u * 70 + v * 40, v * 45, 3));
            return mix(rock, {196, 150, 150}, (v - crests[index]) * 1.6F * static_cast<float>(index));
        }
    }
    return skyAt(u, v);
}

Colour sceneAt(float u, float v, const Crests& crests) {
    if (v < shoreline) {
        return landOrSkyAt(u, v, crests);
    }
    const float depth = v - shoreline;
    const float ripple = valueNoise(u * 38, 9 / (depth + 0.06F) + v * 160);
    const float mirrored = std::max(0.F, shoreline - depth * 1.35F + ripple * depth * 0.22F);
    return mix(landOrSkyAt(u, mirrored, crests), {10, 30, 58}, 0.22F + depth + 0.1F * ripple);
}

} // namespace

Image makeScene(int width, int height, const Progress& progress) {
    const auto fraction = [](int at, int of) { return static_cast<float>(at) / static_cast<float>(of); };
    std::vector<Crests> crests(static_cast<std::size_t>(width));
    for (int x = 0; x < width; ++x) {
        crests.data()[x] = crestsAt(fraction(x, width));
    }
    Canvas canvas({width, height, 3, SampleType::U8});
    std::atomic<int> done = 0;
    parallelFor(height, [&](int y, int) {
        auto* out = canvas.row<std::uint8_t>(y);
        for (int x = 0; x < width; ++x) {
            std::uint32_t grain = hashOf(x, y);
            for (const float value : sceneAt(fraction(x, width), fraction(y, height), crests.data()[x])) {
                const auto noise = static_cast<float>((grain & 15U) + (grain >> 4U & 15U)) / 5 - 2.5F;
                *out++ = static_cast<std::uint8_t>(std::clamp(value + noise, 0.F, 255.F));
                grain >>= 8U;
            }
        }
        progress.reach(static_cast<double>(++done) / height);
    });
    return canvas.image();
}

} // namespace pixelscope
