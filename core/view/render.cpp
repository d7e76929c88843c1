#include "core/view/render.h"

namespace pixelscope {
namespace {

constexpr std::uint32_t notANumberColour = 0xFFFF00FF;
constexpr std::uint32_t aboveColour = 0xFFFF2020;
constexpr std::uint32_t belowColour = 0xFF2060FF;

/// The two pixels of a level that a screen pixel looks at, along one axis.
using Footprint = std::array<int, 2>;

std::vector<Footprint> footprints(int first, int count, double zoom, int side) {
    const double spread = zoom >= 1 ? 0 : 0.25;
    std::vector<Footprint> all;
    all.reserve(static_cast<std::size_t>(count));
    for (int at = first; at < first + count; ++at) {
        const auto source = [&](double offset) {
            return std::min(static_cast<int>((at + 0.5 + offset) / zoom), side - 1);
        };
        all.push_back({source(-spread), source(spread)});
    }
    return all;
}

/// One screen row's values, a plane per channel, so that what follows vectorises.
template <class T, int Channels>
void gatherRow(const Image& image, Footprint rows, const std::vector<Footprint>& columns, std::optional<float> zero,
               float* planes) {
    const T* upper = image.row<T>(rows[0]);
    const T* lower = image.row<T>(rows[1]);
    const auto gather = [&](auto combine) {
        for (std::size_t x = 0; x < columns.size(); ++x) {
            const int left = columns[x][0] * Channels;
            const int right = columns[x][1] * Channels;
            for (int channel = 0; channel < Channels; ++channel) {
                planes[static_cast<std::size_t>(channel) * columns.size() + x] = combine(
                    upper[left + channel], upper[right + channel], lower[left + channel], lower[right + channel]);
            }
        }
    };
    if (zero) {
        gather([from = *zero](float a, float b, float c, float d) {
            return furthest(furthest(a, b, from), furthest(c, d, from), from);
        });
    } else {
        gather([](T a, T b, T c, T d) { return static_cast<float>((a + b) + (c + d)) / 4; });
    }
}

auto gathererFor(const Image& image) {
    return withSampleType(image.type(),
                          [&]<class T>(T) { return image.channels() == 1 ? &gatherRow<T, 1> : &gatherRow<T, 3>; });
}

class Colouring {
public:
    Colouring(const Display& display, float zero)
        : display_(display), palette_(paletteOf(display.map)), low_(static_cast<float>(display.range.low)),
          high_(static_cast<float>(display.range.high)), gain_(255 / (high_ - low_)), zero_(zero) {}

    /// The three planes are one and the same for grey.
    void apply(std::array<const float*, 3> planes, std::span<std::uint32_t> out) const {
        if (display_.channel) {
            planes.fill(planes.at(static_cast<std::size_t>(*display_.channel)));
        }
        const auto [red, green, blue] = planes;
        if (display_.map == ColourMap::None) {
            for (std::size_t x = 0; x < out.size(); ++x) {
                out[x] = 0xFF000000 | level(red[x]) << 16U | level(green[x]) << 8U | level(blue[x]);
            }
        } else {
            for (std::size_t x = 0; x < out.size(); ++x) {
                out[x] = palette_[level(furthest(furthest(red[x], green[x], zero_), blue[x], zero_))];
            }
        }
        for (std::size_t x = 0; display_.markClipped && x < out.size(); ++x) {
            const float brightest = std::max({red[x], green[x], blue[x]});
            out[x] = brightest >= high_ ? aboveColour : brightest <= low_ ? belowColour : out[x];
        }
        for (std::size_t x = 0; x < out.size(); ++x) {
            out[x] = std::isnan(red[x] + green[x] + blue[x]) ? notANumberColour : out[x];
        }
    }

private:
    std::uint32_t level(float value) const {
        const float scaled = (value - low_) * gain_ + 0.5F;
        const float atLeastZero = scaled > 0 ? scaled : 0;
        return static_cast<std::uint32_t>(static_cast<int>(atLeastZero < 255 ? atLeastZero : 255));
    }

    Display display_;
    Palette palette_;
    float low_;
    float high_;
    float gain_;
    float zero_;
};

} // namespace

Region zoomedBounds(const Layout& layout, double zoom) {
    const auto side = [zoom](int pixels) { return std::max(1, static_cast<int>(std::lround(pixels * zoom))); };
    return {0, 0, side(layout.width), side(layout.height)};
}

void render(const Pyramid& pyramid, const Display& display, double zoom, const Region& tile,
            std::span<std::uint32_t> out) {
    auto level = pyramid.levels.begin();
    for (; zoom <= 0.5 && level + 1 != pyramid.levels.end(); ++level) {
        zoom *= 2;
    }
    const Image& image = level->image;
    const auto columns = footprints(tile.x, tile.width, zoom, image.width());
    const auto rows = footprints(tile.y, tile.height, zoom, image.height());
    const Colouring colouring(display, pyramid.zero.value_or(0));
    const std::size_t width = columns.size();
    const std::size_t plane = image.channels() == 1 ? 0 : width;
    std::vector<float> values(3 * width);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const auto line = out.subspan(y * width, width);
        if (y > 0 && rows[y] == rows[y - 1]) {
            std::ranges::copy(out.subspan((y - 1) * width, width), line.begin());
            continue;
        }
        gathererFor(image)(image, rows[y], columns, pyramid.zero, values.data());
        colouring.apply({values.data(), &values[plane], &values[2 * plane]}, line);
        if (const auto& alpha = level->alpha) {
            gathererFor (*alpha)(*alpha, rows[y], columns, std::nullopt, values.data());
            for (std::size_t x = 0; x < width; ++x) {
                const float opacity =
                    std::fmin(std::fmax(values[x] / static_cast<float>(alpha->layout().maxValue), 0.F), 1.F);
                line[x] = (line[x] & 0xFFFFFFU) | static_cast<std::uint32_t>(std::lround(255 * opacity)) << 24U;
            }
        }
    }
}

} // namespace pixelscope
