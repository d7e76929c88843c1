#include "core/view/render.h"

#include "core/operations/subtract/passes.h"
#include "core/support/parallel.h"

#include <bit>
#include <cmath>

namespace pixelscope {
namespace {

/// Of two samples, the one further from `zero`. NaN is furthest.
template <class T>
T furthest(T a, T b, float zero) {
    // Distances are compared by their bits, where NaN is greatest, and which leaves a loop no branch to mispredict.
    const auto from = [zero](T value) { return std::bit_cast<int>(std::abs(static_cast<float>(value) - zero)); };
    return from(b) > from(a) ? b : a;
}

Image halvedToPeaks(const Image& image, float zero, const Progress& progress) {
    Canvas half(image.layout().resized(ceilDiv(image.width(), 2), ceilDiv(image.height(), 2)));
    const int channels = image.channels();
    withSampleType(image.type(), [&]<class T>(T) {
        parallelFor(half.layout().height, [&](int y, int) {
            progress.reach(static_cast<double>(y) / half.layout().height);
            const T* upper = image.row<T>(2 * y);
            const T* lower = image.row<T>(std::min(2 * y + 1, image.height() - 1));
            // Down, then across to the next pixel, in unit strides that vectorise; then every other pixel is kept.
            std::vector<T> peaks(image.layout().rowSamples());
            const auto pick = [zero](T a, T b) { return furthest(a, b, zero); };
            std::transform(upper, upper + peaks.size(), lower, peaks.begin(), pick);
            std::transform(peaks.begin(), peaks.end() - channels, peaks.begin() + channels, peaks.begin(), pick);
            T* out = half.row<T>(y);
            for (std::ptrdiff_t x = 0; x < image.width(); x += 2) {
                for (int channel = 0; channel < channels; ++channel) {
                    *out++ = peaks.data()[x * channels + channel];
                }
            }
        });
    });
    return half.image();
}

constexpr std::uint32_t notANumberColour = 0xFFFF00FF;

/// A display's gamma, as levels by the square root of a place in the range, which keeps the shadows apart.
std::vector<std::uint32_t> gammaLevels(const Display& display) {
    std::vector<std::uint32_t> levels(display.appliesGamma() ? 1024 : 0);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const double root = static_cast<double>(index) / static_cast<double>(levels.size() - 1);
        levels[index] = static_cast<std::uint32_t>(std::lround(255 * std::pow(root, 2 / display.gamma)));
    }
    return levels;
}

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

/// Brings a level's pixels to screen rows, a plane per channel. All but the look-up runs in unit strides, and
/// vectorises.
class RowSampler {
public:
    RowSampler(const Image& image, const std::vector<Footprint>& columns, std::optional<float> zero)
        : image_(image), columns_(columns), zero_(zero), channels_(static_cast<std::size_t>(image.channels())),
          upper_(static_cast<std::size_t>(columns.back()[1] - columns.front()[0] + 1) * channels_),
          lower_(upper_.size()), left_(columns.size() * channels_), right_(left_.size()) {}

    std::array<const float*, 3> planesOf(Footprint rows) {
        const int first = columns_.front()[0];
        withSampleType(image_.type(), [&]<class T>(T) {
            const std::size_t start = static_cast<std::size_t>(first) * channels_;
            std::copy_n(image_.row<T>(rows[0]) + start, upper_.size(), upper_.begin());
            std::copy_n(image_.row<T>(rows[1]) + start, upper_.size(), lower_.begin());
        });
        combine(upper_, lower_);
        for (std::size_t channel = 0, index = 0; channel < channels_; ++channel) {
            for (const auto [left, right] : columns_) {
                left_[index] = upper_[static_cast<std::size_t>(left - first) * channels_ + channel];
                right_[index++] = upper_[static_cast<std::size_t>(right - first) * channels_ + channel];
            }
        }
        combine(left_, right_);
        const std::size_t plane = channels_ == 1 ? 0 : columns_.size();
        return {left_.data(), &left_[plane], &left_[2 * plane]};
    }

private:
    void combine(std::vector<float>& into, const std::vector<float>& other) const {
        if (zero_) {
            std::transform(into.begin(), into.end(), other.begin(), into.begin(),
                           [zero = *zero_](float a, float b) { return furthest(a, b, zero); });
        } else {
            std::transform(into.begin(), into.end(), other.begin(), into.begin(),
                           [](float a, float b) { return a / 2 + b / 2; });
        }
    }

    const Image& image_;
    const std::vector<Footprint>& columns_;
    std::optional<float> zero_;
    std::size_t channels_;
    std::vector<float> upper_;
    std::vector<float> lower_;
    std::vector<float> left_;
    std::vector<float> right_;
};

/// The three planes are one and the same for grey.
void colourRow(std::array<const float*, 3> planes, const Display& display, const Palette& palette,
               std::span<const std::uint32_t> gamma, float zero, std::span<std::uint32_t> out) {
    const auto low = static_cast<float>(display.range.low);
    const auto high = static_cast<float>(display.range.high);
    const auto level = [low, gain = 255 / (high - low)](float value) {
        const float scaled = (value - low) * gain + 0.5F;
        const float atLeastZero = scaled > 0 ? scaled : 0;
        return static_cast<std::uint32_t>(static_cast<int>(atLeastZero < 255 ? atLeastZero : 255));
    };
    if (display.channel) {
        planes.fill(planes.at(static_cast<std::size_t>(*display.channel)));
    }
    const auto [red, green, blue] = planes;
    if (!gamma.empty()) {
        const auto bent = [=, last = static_cast<float>(gamma.size() - 1)](float value) {
            const float place = (value - low) / (high - low);
            return gamma[static_cast<std::size_t>(std::lrint(last * std::sqrt(place > 0 ? std::min(place, 1.F) : 0)))];
        };
        for (std::size_t x = 0; x < out.size(); ++x) {
            out[x] = 0xFF000000 | bent(red[x]) << 16U | bent(green[x]) << 8U | bent(blue[x]);
        }
    } else if (display.map == ColourMap::None) {
        for (std::size_t x = 0; x < out.size(); ++x) {
            out[x] = 0xFF000000 | level(red[x]) << 16U | level(green[x]) << 8U | level(blue[x]);
        }
    } else {
        for (std::size_t x = 0; x < out.size(); ++x) {
            out[x] = palette[level(furthest(furthest(red[x], green[x], zero), blue[x], zero))];
        }
    }
    if (display.appliesColours()) {
        display.colours->apply(out);
    }
    for (std::size_t x = 0; x < out.size(); ++x) {
        out[x] = std::isnan(red[x] + green[x] + blue[x]) ? notANumberColour : out[x];
    }
}

} // namespace

Pyramid buildPyramid(const Picture& picture, std::optional<float> zero, const Progress& progress) {
    constexpr int thumbnailSide = 64;
    Device native;
    Pyramid pyramid{{picture}, zero, extremesOf(picture.image)};
    // Each level is a quarter of the work of the one before.
    for (double left = 1;
         std::max(pyramid.levels.back().image.width(), pyramid.levels.back().image.height()) > thumbnailSide;
         left /= 4) {
        const Picture& last = pyramid.levels.back();
        const Progress step = progress.part(1 - left, 1 - left / 4);
        Picture half{zero ? halvedToPeaks(last.image, *zero, step) : shrinkImage(native, last.image, 2, step)};
        if (last.alpha) {
            half.alpha = shrinkImage(native, *last.alpha, 2);
        }
        pyramid.levels.push_back(std::move(half));
    }
    return pyramid;
}

Region zoomedBounds(const Layout& layout, double zoom) {
    const auto side = [zoom](int pixels) { return std::max(1, static_cast<int>(std::lround(pixels * zoom))); };
    return {0, 0, side(layout.width), side(layout.height)};
}

void render(const Pyramid& pyramid, const Display& display, double zoom, const Region& tile,
            std::span<std::uint32_t> out) {
    auto level = pyramid.levels.begin();
    double levelZoom = zoom;
    for (; levelZoom <= 0.5 && level + 1 != pyramid.levels.end(); ++level) {
        levelZoom *= 2;
    }
    const Image& image = level->image;
    const auto columns = footprints(tile.x, tile.width, levelZoom, image.width());
    const auto rows = footprints(tile.y, tile.height, levelZoom, image.height());
    const Palette palette = paletteOf(display.map);
    const std::vector<std::uint32_t> gamma = gammaLevels(display);
    const std::size_t width = columns.size();
    RowSampler colours(image, columns, pyramid.zero);
    auto alpha = level->alpha ? std::make_optional<RowSampler>(*level->alpha, columns, std::nullopt) : std::nullopt;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const auto line = out.subspan(y * width, width);
        if (y > 0 && rows[y] == rows[y - 1]) {
            std::ranges::copy(out.subspan((y - 1) * width, width), line.begin());
            continue;
        }
        colourRow(colours.planesOf(rows[y]), display, palette, gamma, pyramid.zero.value_or(0), line);
        if (alpha) {
            const float* values = alpha->planesOf(rows[y])[0];
            for (std::size_t x = 0; x < width; ++x) {
                const float opacity =
                    std::fmin(std::fmax(values[x] / static_cast<float>(level->alpha->layout().maxValue), 0.F), 1.F);
                line[x] = (line[x] & 0xFFFFFFU) | static_cast<std::uint32_t>(std::lround(255 * opacity)) << 24U;
            }
        }
    }
    if (display.markClipped) {
        const Image& whole = pyramid.levels.front().image;
        ClippingMarks marks(zoom, zoomedBounds(whole.layout(), zoom), tile);
        marks.add(whole, pyramid.extremes, display);
        marks.paint(out);
    }
}

void renderComposite(std::span<const std::shared_ptr<const Pyramid>> channels, const Display& display, double zoom,
                     const Region& tile, std::span<std::uint32_t> out) {
    std::ranges::fill(out, 0xFF000000);
    std::vector<std::uint32_t> greys(out.size());
    std::optional<ClippingMarks> marks;
    for (std::size_t index = 0; index < channels.size(); ++index) {
        const ChannelLook& look = display.looks[index];
        if (!channels[index] || !look.shown || !look.range) {
            continue;
        }
        render(*channels[index], {*look.range}, zoom, tile, greys);
        std::ranges::transform(greys, out, out.begin(), [colour = look.colour](std::uint32_t grey, std::uint32_t sum) {
            const auto part = [&](unsigned shift) {
                return std::min(255U, (sum >> shift & 255) + (grey & 255) * (colour >> shift & 255) / 255) << shift;
            };
            return grey == notANumberColour ? grey : 0xFF000000 | part(16) | part(8) | part(0);
        });
        if (const Image& whole = channels[index]->levels.front().image; display.markClipped) {
            (marks ? *marks : marks.emplace(zoom, zoomedBounds(whole.layout(), zoom), tile))
                .add(whole, channels[index]->extremes, {*look.range});
        }
    }
    if (marks) {
        marks->paint(out);
    }
}

} // namespace pixelscope
