#include "core/view/display.h"

#include "core/support/report.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace pixelscope {
namespace {

constexpr DisplayRange nothingYet{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};

/// A channel's finite samples at every `stride`th pixel, except those that are missing or `ignored`.
std::vector<float> spreadSamples(const Picture& picture, int channel, std::int64_t stride, float ignored) {
    const Image& image = picture.image;
    const auto missing = static_cast<float>(picture.nodata.value_or(NAN));
    // A stride that shares a factor with the width would see only some of the columns.
    while (std::gcd(stride, image.width()) > 1) {
        ++stride;
    }
    std::vector<float> samples;
    withSampleType(image.type(), [&]<class T>(T) {
        const T* first = image.row<T>(0) + channel;
        const std::int64_t channels = image.channels();
        for (std::int64_t at = 0, end = image.bounds().pixels() * channels; at < end; at += stride * channels) {
            if (const auto value = static_cast<float>(first[at]);
                value != ignored && value != missing && std::isfinite(value)) {
                samples.push_back(value);
            }
        }
    });
    return samples;
}

/// What lies between the extreme thousandths. Where there are too few samples for that, a lone far one is left out.
DisplayRange bulkOf(std::vector<float>& samples) {
    const auto without = [&](std::ptrdiff_t extremes) {
        std::ranges::nth_element(samples, samples.begin() + extremes);
        const double low = samples.begin()[extremes];
        std::ranges::nth_element(samples, samples.end() - 1 - extremes);
        return DisplayRange{low, samples.end()[-1 - extremes]};
    };
    const DisplayRange bulk = without(std::ssize(samples) / 1000);
    if (samples.size() < 16 || samples.size() >= 1000) {
        return bulk;
    }
    const DisplayRange inner = without(1);
    const double reach = 10 * (inner.high - inner.low);
    return {bulk.low < inner.low - reach ? inner.low : bulk.low,
            bulk.high > inner.high + reach ? inner.high : bulk.high};
}

DisplayRange bulkOf(const Picture& picture, double ignored) {
    constexpr std::int64_t wanted = 1 << 17;
    constexpr std::size_t enough = 4000;
    DisplayRange range = nothingYet;
    for (int channel = 0; channel < picture.image.channels(); ++channel) {
        // Where few samples count, look more closely, down to every pixel.
        std::vector<float> samples;
        for (std::int64_t stride = picture.image.bounds().pixels() / wanted;; stride /= 32) {
            samples = spreadSamples(picture, channel, std::max<std::int64_t>(1, stride), static_cast<float>(ignored));
            if (stride <= 1 || samples.size() >= enough) {
                break;
            }
        }
        if (!samples.empty()) {
            const DisplayRange bulk = bulkOf(samples);
            range = {std::min(range.low, bulk.low), std::max(range.high, bulk.high)};
        }
    }
    return range;
}

} // namespace

std::vector<ChannelLook> defaultLooks(const Axes& axes) {
    constexpr std::array<std::uint32_t, 7> usual{0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF, 0x00FFFF, 0xFF00FF, 0xFFFF00};
    constexpr std::array dyes{"cherry|rfp|tritc|cy3|tomato|555|561|568|594|\\bred",
                              "gfp|fitc|488|green",
                              "dapi|hoechst|405|blue",
                              "bright|phase|\\bdic\\b|trans",
                              "cfp|cyan",
                              "cy5|640|647|magenta",
                              "yfp|yellow"};
    std::vector<std::uint32_t> unused(usual.begin(), usual.end());
    std::vector<ChannelLook> looks(static_cast<std::size_t>(axes.size.c), {0});
    const bool few = looks.size() <= usual.size();
    for (std::size_t dye = 0; few && dye < dyes.size(); ++dye) {
        const qsizetype named = axes.channelNames.indexOf(
            QRegularExpression(QStringLiteral(".*(%1).*").arg(dyes[dye]), QRegularExpression::CaseInsensitiveOption));
        if (named >= 0 && looks.begin()[named].colour == 0) {
            looks.begin()[named].colour = usual[dye];
            std::erase(unused, usual[dye]);
        }
    }
    for (std::size_t index = 0, next = 0; index < looks.size(); ++index) {
        if (looks[index].colour == 0) {
            looks[index] = {unused[next++ % unused.size()], few || index < 3};
        }
    }
    return looks;
}

DisplayRange fullRange(const Layout& layout) {
    return {0, static_cast<double>(layout.maxValue)};
}

DisplayRange autoRange(const Picture& picture) {
    DisplayRange range = bulkOf(picture, NAN);
    if (range.low == range.high) {
        // On a flat background, the few other samples are what there is to see.
        const DisplayRange others = bulkOf(picture, range.low);
        range = {std::min(range.low, others.low), std::max(range.high, others.high)};
    }
    return range.high > range.low ? range : fullRange(picture.image.layout());
}

DisplayRange autoRange(const Picture& picture, double zero, bool twoSided) {
    const DisplayRange bulk = bulkOf(picture, zero);
    const double furthest = std::max(bulk.high - zero, zero - bulk.low);
    const double reach = furthest > 0 ? furthest : 1;
    return {twoSided ? zero - reach : zero, zero + reach};
}

bool needsAutoRange(const Layout& layout, const DisplayRange& automatic) {
    const double white = layout.maxValue;
    return layout.type != SampleType::U8 && (automatic.high < white / 2 || automatic.high > white || automatic.low < 0);
}

Palette paletteOf(ColourMap map) {
    // Lightness rises steadily along the heat map, and falls away from the middle of the diverging one, whose blue and
    // orange stay apart for colour-blind eyes.
    using Stops = std::array<std::array<double, 3>, 5>;
    constexpr std::array<Stops, 3> allStops{
        {{{{0, 0, 0}, {63.75, 63.75, 63.75}, {127.5, 127.5, 127.5}, {191.25, 191.25, 191.25}, {255, 255, 255}}},
         {{{0, 0, 8}, {80, 20, 115}, {190, 55, 85}, {248, 145, 20}, {255, 252, 180}}},
         {{{15, 55, 130}, {90, 155, 215}, {246, 246, 246}, {238, 150, 70}, {145, 40, 10}}}}};
    const Stops& stops = allStops.at(static_cast<std::size_t>(map));
    Palette palette{};
    for (std::size_t index = 0; index < palette.size(); ++index) {
        const double position = static_cast<double>(index) * 4 / 255;
        const std::size_t stop = std::min<std::size_t>(3, static_cast<std::size_t>(position));
        palette[index] = 0xFF;
        for (std::size_t part = 0; part < 3; ++part) {
            const double value =
                std::lerp(stops[stop][part], stops[stop + 1][part], position - static_cast<double>(stop));
            palette[index] = palette[index] << 8U | static_cast<std::uint32_t>(std::lround(value));
        }
    }
    return palette;
}

QStringList valueTexts(const Image& image, Point at) {
    QStringList texts;
    for (int channel = 0; channel < image.channels(); ++channel) {
        texts << sampleText(image.sample(at.x, at.y, channel));
    }
    return texts;
}

QString readout(const Picture& picture, Point at, const QString& channel) {
    const QStringList values = valueTexts(picture.image, at);
    QString text = QStringLiteral("x %1  y %2    ").arg(at.x).arg(at.y);
    if (const std::optional<PixelSize>& size = picture.pixelSize) {
        text +=
            QStringLiteral("(%1, %2 %3)    ").arg(numberText(at.x * size->x), numberText(at.y * size->y), size->unit);
    }
    text += channel.isEmpty() ? channel : channel + ": ";
    text += values.size() == 1 ? values[0] : QStringLiteral("R %1  G %2  B %3").arg(values[0], values[1], values[2]);
    return picture.alpha ? text + "  A " + valueTexts(*picture.alpha, at)[0] : text;
}

} // namespace pixelscope
