#include "ui/histogram/series.h"

#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <cmath>
#include <numeric>

namespace pixelscope {

std::ptrdiff_t Series::binAt(double value) const {
    return static_cast<std::ptrdiff_t>(
        std::clamp(std::floor((value - start()) / binWidth()), -1.0, static_cast<double>(bins.counts.size())));
}

std::vector<Series> seriesOf(const Histogram& histogram) {
    std::vector<Series> all;
    all.reserve(histogram.channels.size());
    for (const ChannelHistogram& channel : histogram.channels) {
        all.push_back(
            {letterOf(channel.channel), channel.channel, channel.bins, histogram.layout.type != SampleType::F32});
    }
    return all;
}

QString letterOf(Channel channel) {
    return std::array{"R", "G", "B", "", "L"}.at(static_cast<std::size_t>(channel));
}

QColor colourOf(Channel channel, bool onDark) {
    constexpr std::array<QRgb, 5> forLight{0xD93025, 0x188038, 0x1A63D8, 0x3C4048, 0x3C4048};
    constexpr std::array<QRgb, 5> forDark{0xFF6B5E, 0x4CC76A, 0x64A4FF, 0xD8DADF, 0xD8DADF};
    return (onDark ? forDark : forLight).at(static_cast<std::size_t>(channel));
}

Qt::PenStyle dashesOf(Channel channel) {
    return std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::SolidLine, Qt::DashDotLine}.at(
        static_cast<std::size_t>(channel));
}

QList<QPointF> stepsOf(const Series& series, double from, double to, int columns, bool cumulative) {
    const Counts& counts = series.bins.counts;
    const std::ptrdiff_t first = std::max<std::ptrdiff_t>(0, series.binAt(from));
    const std::ptrdiff_t end = std::min(std::ssize(counts), series.binAt(to) + 1);
    const std::ptrdiff_t perStep = std::max<std::ptrdiff_t>(1, (end - first) / std::max(1, columns));
    const auto total = static_cast<double>(std::max<std::uint64_t>(1, std::reduce(counts.begin(), counts.end())));
    std::uint64_t below = std::reduce(counts.begin(), counts.begin() + first);
    QList<QPointF> steps;
    for (std::ptrdiff_t bin = first; bin < end; bin += perStep) {
        const std::span group(counts.begin() + bin, counts.begin() + std::min(end, bin + perStep));
        below += std::reduce(group.begin(), group.end());
        steps << QPointF(series.edge(bin), cumulative ? 100 * static_cast<double>(below) / total
                                                      : static_cast<double>(std::ranges::max(group)));
    }
    if (!steps.isEmpty()) {
        steps << QPointF(series.edge(end), steps.back().y());
    }
    return steps;
}

QString hoverText(const std::vector<Series>& all, double value) {
    QStringList parts;
    for (const Series& series : all) {
        const Counts& counts = series.bins.counts;
        const std::ptrdiff_t bin = series.binAt(value);
        if (!series.secondary && bin >= 0 && bin < std::ssize(counts)) {
            const auto upTo = [&](std::ptrdiff_t end) {
                return static_cast<double>(std::reduce(counts.begin(), counts.begin() + end));
            };
            // Unbreakable, so that the line wraps between channels.
            parts << QStringLiteral("%1 %2 (%3)")
                         .arg(series.letter, countText(counts.data()[bin]),
                              percentText(upTo(bin + 1) / upTo(std::ssize(counts))))
                         .trimmed()
                         .replace(u' ', QChar::Nbsp);
        }
    }
    return parts.isEmpty() ? QString()
                           : Tr::tr("At %1").arg(numberText(all.front().levels ? std::round(value) : value)) + ":  " +
                                 parts.join("  ");
}

} // namespace pixelscope
