#include "core/operations/scope/drawing.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace pixelscope {
namespace {

constexpr Ink lineInk{1, 1, 1};
constexpr Ink labelInk{0.72F, 0.72F, 0.74F};
constexpr Ink skinInk{0.96F, 0.76F, 0.6F};

using Densities = std::array<float, scopeLevels>;

/// The cells from .first up to .second that fall to one of `parts`.
std::pair<int, int> cellsOfPart(int part, int parts, int cells) {
    return {part * cells / parts, (part + 1) * cells / parts};
}

/// How bright each place of a trace is, from 0 to 1. It is never finer than the pixels that show it, so no cell falls
/// between them.
class Glow {
public:
    /// `rowAt(index)` gives each of the `rows`, on a scale where 1 is neither faint nor bright.
    Glow(int rows, int rowPixels, int levelPixels, const std::function<Densities(int)>& rowAt)
        : rows_(std::min(rows, rowPixels)), levels_(std::min(scopeLevels, levelPixels)) {
        for (int row = 0; row < rows_; ++row) {
            Densities sums{};
            const auto [first, end] = cellsOfPart(row, rows_, rows);
            for (int index = first; index < end; ++index) {
                std::ranges::transform(sums, rowAt(index), sums.begin(), std::plus());
            }
            for (int level = 0; level < levels_; ++level) {
                const auto [from, to] = cellsOfPart(level, levels_, scopeLevels);
                const float sum = std::accumulate(sums.begin() + from, sums.begin() + to, 0.F);
                values_.push_back(brightnessOf(sum / static_cast<float>((to - from) * (end - first))));
            }
        }
    }

    /// Both from 0 to 1.
    float at(float row, float level) const {
        const auto [row0, row1, rowShare] = neighbours(row, rows_);
        const auto [level0, level1, levelShare] = neighbours(level, levels_);
        const auto along = [&, level0 = level0, level1 = level1, levelShare = levelShare](std::ptrdiff_t index) {
            const float* values = values_.data() + index * levels_;
            return values[level0] + (values[level1] - values[level0]) * levelShare;
        };
        return along(row0) + (along(row1) - along(row0)) * rowShare;
    }

private:
    /// Saturates gently, as film does, from a floor at which a single sample still shows.
    static float brightnessOf(float density) {
        constexpr float floor = 0.13F;
        return density > 0 ? floor + (1 - floor) * density / (density + 3.2F) : 0;
    }

    static std::tuple<int, int, float> neighbours(float place, int count) {
        const float at = std::max(0.F, place * static_cast<float>(count) - 0.5F);
        const int before = std::min(static_cast<int>(at), count - 1);
        return {before, std::min(before + 1, count - 1), at - static_cast<float>(before)};
    }

    int rows_;
    int levels_;
    std::vector<float> values_;
};

float centreOfPixel(int pixel, int pixels) {
    return (static_cast<float>(pixel) + 0.5F) / static_cast<float>(pixels);
}

/// `whitening` is how far the brightest parts turn white.
Ink lightOf(Ink ink, float brightness, float whitening) {
    const float white = whitening * brightness * brightness * brightness;
    std::ranges::transform(ink, ink.begin(), [&](float part) { return part * brightness + white; });
    return ink;
}

/// The three colours add up to a neutral grey.
Ink inkOfChannel(const Scope& scope, int channel) {
    constexpr std::array colours{Ink{1, 0.16F, 0.14F}, Ink{0.1F, 0.76F, 0.12F}, Ink{0.16F, 0.34F, 1}};
    return scope.layout.channels == 3 && !scope.ofBands ? colours.data()[channel] : Ink{0.8F, 0.8F, 0.8F};
}

/// A bar beyond the scale, wherever a column reaches that end of it. It is as bright for one sample as for all.
void markEnd(Sheet& sheet, const Scope& scope, int channel, std::size_t level, const Region& bar, const Ink& light) {
    std::vector<bool> marked(static_cast<std::size_t>(bar.width));
    for (int column = 0; column < scope.columns; ++column) {
        if (scope.levels(channel, column)[level] > 0) {
            const auto [from, to] = cellsOfPart(column, scope.columns, bar.width);
            std::fill(marked.begin() + std::max(0, from - 1), marked.begin() + std::min(bar.width, to + 1), true);
        }
    }
    for (int y = bar.y; y < bar.bottom(); ++y) {
        for (int x = bar.x; const bool isMarked : marked) {
            sheet.add(x++, y, isMarked ? light : Ink());
        }
    }
}

void drawChannel(Sheet& sheet, const Scope& scope, int channel, const Region& plot, int barHeight) {
    const Glow glow(scope.columns, plot.width, plot.height, [&](int column) {
        const auto counts = scope.levels(channel, column);
        const auto total = static_cast<float>(std::max(1U, std::accumulate(counts.begin(), counts.end(), 0U)));
        Densities densities;
        std::ranges::transform(counts, densities.begin(), [weight = scopeLevels / total](std::uint32_t count) {
            return weight * static_cast<float>(count);
        });
        return densities;
    });
    const Ink ink = inkOfChannel(scope, channel);
    const bool alone = scope.kind == ScopeKind::Parade || scope.layout.channels == 1;
    const float gain = alone ? 1.15F : scope.ofBands ? 1 / std::sqrt(static_cast<float>(scope.layout.channels)) : 1;
    for (int y = 0; y < plot.height; ++y) {
        for (int x = 0; x < plot.width; ++x) {
            if (const float value = glow.at(centreOfPixel(x, plot.width), centreOfPixel(y, plot.height)); value > 0) {
                sheet.add(plot.x + x, plot.bottom() - 1 - y, lightOf(ink, gain * value, alone ? 0.35F : 0));
            }
        }
    }
    const Ink mark = lightOf(ink, 1, 0);
    markEnd(sheet, scope, channel, scopeLevels - 1, {plot.x, plot.y - 2 * barHeight, plot.width, barHeight}, mark);
    markEnd(sheet, scope, channel, 0, {plot.x, plot.bottom() + barHeight, plot.width, barHeight}, mark);
}

/// The stored value so many eighths up the scale.
QString scaleText(const Scope& scope, int eighths) {
    return scope.layout.type == SampleType::F32
               ? QString::number(scope.white * eighths / 8, 'g', 5)
               : QString::number(std::min(scope.white, std::ceil((scope.white + 1) * eighths / 8)), 'f', 0);
}

void drawWaveform(ScopeDrawing& drawing, const Scope& scope, int width, int height, double textSize) {
    const auto pixels = [textSize](double texts) { return static_cast<int>(std::ceil(texts * textSize)); };
    const auto textWidth = [](const QString& text) { return 0.62 * static_cast<double>(text.size()); };
    const int panes = scope.kind == ScopeKind::Parade ? scope.layout.channels : 1;
    const int left = pixels(1 + std::max(textWidth(scaleText(scope, 6)), textWidth(scaleText(scope, 8))));
    const Region plot{left, pixels(1.1), width - left - pixels(0.7),
                      height - pixels(1.1) - pixels(panes > 1 ? 2.3 : 1.1)};
    if (plot.width < panes || plot.height < 1) {
        return;
    }
    const int gap = std::min(pixels(0.4), plot.width / panes / 8);
    for (int channel = 0; channel < scope.layout.channels; ++channel) {
        const auto [from, to] = cellsOfPart(channel % panes, panes, plot.width + gap);
        const Region pane{plot.x + from, plot.y, to - from - gap, plot.height};
        drawChannel(drawing.sheet, scope, channel, pane, pixels(0.22));
        if (panes > 1 && pane.width >= pixels(1.4)) {
            drawing.labels.push_back({Message(scope.ofBands ? QString::number(channel + 1) : QString("RGB"[channel])),
                                      {pane.x + pane.width / 2.0, plot.bottom() + 1.45 * textSize},
                                      lightOf(inkOfChannel(scope, channel), 0.8F, 0.39F)});
        }
    }
    for (int eighths = 0; eighths <= 8; ++eighths) {
        // The outer lines lie beside the trace, so that they hide none of it.
        const double y = plot.bottom() + 0.5 - std::round((plot.height + 1) * eighths / 8.0);
        const bool labelled = eighths % (plot.height > pixels(7) ? 2 : 8) == 0;
        drawing.sheet.stroke({{plot.x + 0.5, y}, {plot.right() - 0.5, y}}, std::max(1.0, std::floor(textSize / 11)),
                             lineInk, labelled ? 0.2 : 0.07);
        if (const QString text = scaleText(scope, eighths); labelled) {
            drawing.labels.push_back({Message(text), {plot.x - (0.45 + textWidth(text) / 2) * textSize, y}, labelInk});
        }
    }
}

/// The lightest colour of that hue and saturation, with Cb and Cr from -½ to ½. A trace shows its colours stronger
/// than they are, since photographs keep near the centre.
Ink inkOfChroma(float cb, float cr) {
    Ink ink{1.5748F * cr, -0.1873F * cb - 0.4681F * cr, 1.8556F * cb};
    const auto [least, most] = std::ranges::minmax(ink);
    const float strength = 0.85F / (most - least + 0.12F);
    std::ranges::transform(ink, ink.begin(), [&, most = most](float part) { return 1 - (most - part) * strength; });
    return ink;
}

/// Blurred by a cell: the colours of a JPEG lie on a grid of their own, which would leave a pattern of holes.
Densities chromaDensities(const Scope& scope, int cr, double usualCount) {
    Densities densities;
    for (int cb = 0; float& density : densities) {
        double sum = 0;
        int filled = 0;
        for (int row = std::max(0, cr - 1); row < std::min(scopeLevels, cr + 2); ++row) {
            for (int cell = std::max(0, cb - 1); cell < std::min(scopeLevels, cb + 2); ++cell) {
                sum += scope.row(row).data()[cell] * (row == cr ? 0.5 : 0.25) * (cell == cb ? 0.5 : 0.25);
                filled += scope.row(row).data()[cell] > 0 ? 1 : 0;
            }
        }
        const bool isInTrace = scope.row(cr).data()[cb] > 0 || filled >= 4;
        // The power is because counts differ far more here than in a waveform.
        density = isInTrace ? static_cast<float>(std::pow(sum / usualCount, 0.7)) : 0;
        ++cb;
    }
    return densities;
}

void drawChroma(Sheet& sheet, const Scope& scope, const Region& plot) {
    const double usualCount = std::accumulate(scope.counts.begin(), scope.counts.end(), 0.0) / 30'000;
    const Glow glow(scopeLevels, plot.height, plot.width,
                    [&](int cr) { return chromaDensities(scope, cr, usualCount); });
    for (int y = 0; y < plot.height; ++y) {
        for (int x = 0; x < plot.width; ++x) {
            const float cb = centreOfPixel(x, plot.width);
            const float cr = centreOfPixel(y, plot.height);
            if (const float value = glow.at(cr, cb); value > 0) {
                sheet.add(plot.x + x, plot.bottom() - 1 - y, lightOf(inkOfChroma(cb - 0.5F, cr - 0.5F), value, 0.2F));
            }
        }
    }
}

void drawVectorscope(ScopeDrawing& drawing, const Scope& scope, int width, int height, double textSize) {
    const int side = std::min(width, height) - static_cast<int>(std::ceil(textSize));
    if (side < 1) {
        return;
    }
    Sheet& sheet = drawing.sheet;
    const Region plot{(width - side) / 2, (height - side) / 2, side, side};
    drawChroma(sheet, scope, plot);

    const double line = std::max(1.0, textSize / 12);
    const auto placeOf = [&](double cb, double cr) {
        return QPointF(plot.x + (cb + 0.5) * side / scopeLevels, plot.bottom() - (cr + 0.5) * side / scopeLevels);
    };
    const QPointF centre = placeOf(128, 128);
    const double radius = side / 2.0;
    const auto towards = [](double degrees) {
        return QPointF(std::cos(degrees * std::numbers::pi / 180), -std::sin(degrees * std::numbers::pi / 180));
    };
    std::vector<QPointF> innerRing;
    for (int degrees = 0; degrees <= 360; degrees += 2) {
        const QPointF way = towards(degrees);
        innerRing.push_back(centre + way * radius / 2);
        sheet.stroke({centre + way * radius, centre + towards(degrees + 2) * radius}, 1.6 * line,
                     lightOf(inkOfChroma(static_cast<float>(way.x() / 2), static_cast<float>(-way.y() / 2)), 0.62F, 0));
    }
    sheet.stroke(innerRing, line, lineInk, 0.09);
    for (const double degrees : {0, 90}) {
        sheet.stroke({centre - towards(degrees) * radius, centre + towards(degrees) * radius}, line, lineInk, 0.13);
    }

    constexpr double skinDegrees = 123;
    sheet.stroke({centre, centre + towards(skinDegrees) * radius}, line, skinInk, 0.6);
    drawing.labels.push_back({Tr::bilingual("Skin"),
                              centre + towards(skinDegrees) * (radius - 1.9 * textSize) + QPointF(-1.5, 0.9) * textSize,
                              skinInk});

    // Bit 0 is red, bit 1 green and bit 2 blue.
    for (int colour = 1; const char letter : std::string_view("RGYBMC")) {
        const auto level = [colour](int bit) { return (colour >> bit & 1) * 191; };
        const int cb = cbOf(level(0), level(1), level(2));
        const int cr = crOf(level(0), level(1), level(2));
        const Ink ink = inkOfChroma(static_cast<float>(cb - 128) / 256, static_cast<float>(cr - 128) / 256);
        sheet.stroke({placeOf(cb - 4, cr - 4), placeOf(cb + 4, cr - 4), placeOf(cb + 4, cr + 4),
                      placeOf(cb - 4, cr + 4), placeOf(cb - 4, cr - 4)},
                     line, ink, 0.85);
        const QPointF beside((cb < 128 ? 1 : -1) * (side / 64.0 + 0.8 * textSize), 0);
        drawing.labels.push_back({Message(QString(letter)), placeOf(cb, cr) + beside, lightOf(ink, 0.8F, 0.39F)});
        ++colour;
    }
}

} // namespace

ScopeDrawing drawScope(const Scope& scope, int width, int height, double textSize) {
    ScopeDrawing drawing{{width, height, scopeGround}};
    (scope.isOfChroma() ? drawVectorscope : drawWaveform)(drawing, scope, width, height, textSize);
    return drawing;
}

Layout scopePictureLayout(ScopeKind kind) {
    return kind == ScopeKind::Vectorscope ? Layout{800, 800, 3} : Layout{1200, 600, 3};
}

Image scopePicture(const Scope& scope) {
    constexpr double textSize = 18;
    const Layout layout = scopePictureLayout(scope.kind);
    ScopeDrawing drawing = drawScope(scope, layout.width, layout.height, textSize);
    for (const ScopeLabel& label : drawing.labels) {
        drawing.sheet.write(label.text.english(), label.centre, 0.68 * textSize, label.ink);
    }
    return drawing.sheet.image();
}

} // namespace pixelscope
