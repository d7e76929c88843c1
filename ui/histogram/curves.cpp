#include "ui/histogram/curves.h"

#include "core/support/message.h"
#include "core/support/report.h"
#include "ui/widgets/theme.h"

#include <cmath>
#include <numeric>

namespace pixelscope {
namespace {

/// Where a count of zero lies on the logarithmic scale.
constexpr double logFloor = 0.5;

/// The left ends of steps that cover `from`..`to` in about `columns` steps at most, then the right end of the last.
/// A step over several bins is as high as the highest, so that no spike vanishes. Cumulative heights are percentages.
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

/// The highest step, but not a spike of clipped samples at either end that would flatten all the rest.
QList<QPointF>::const_iterator tellingPeak(const QList<QPointF>& steps) {
    constexpr qsizetype enoughSteps = 32;
    const auto overall = std::ranges::max_element(steps, {}, &QPointF::y);
    if (steps.size() < enoughSteps) {
        return overall;
    }
    // The last point only closes the last step.
    const auto inner = std::ranges::max_element(steps.begin() + 1, steps.end() - 2, {}, &QPointF::y);
    return inner->y() > 0 && overall->y() > 2 * inner->y() ? inner : overall;
}

QColor inkOf(const Series& series, const QCPAxisRect& lane) {
    // The red leans to orange and the green to blue, which keeps them apart for eyes that confuse the two.
    constexpr std::array<QRgb, 5> forLight{0xD9431A, 0x009E73, 0x2848D0, 0x7A7F88, 0x7A7F88};
    constexpr std::array<QRgb, 5> forDark{0xFF6A3D, 0x3DDBB0, 0x6C8CFF, 0xA4A8B0, 0xA4A8B0};
    const QPalette& palette = lane.parentPlot()->palette();
    return series.secondary
               ? palette.text().color()
               : QColor((isDark(palette) ? forDark : forLight).at(static_cast<std::size_t>(series.channel)));
}

void addCurve(QCPAxisRect& lane, const Series& series, const QList<QPointF>& steps, const CurveView& view) {
    const QColor ink = inkOf(series, lane);
    QCPGraph* graph = lane.parentPlot()->addGraph(lane.axis(QCPAxis::atBottom), lane.axis(QCPAxis::atLeft));
    graph->removeFromLegend();
    // Steps too narrow to tell apart would look ragged, so a line goes through their middles.
    const double step = steps.size() > 1 ? steps[1].x() - steps[0].x() : view.values.size();
    const bool smooth = step / view.values.size() * lane.parentPlot()->width() < 5;
    graph->setLineStyle(smooth ? QCPGraph::lsLine : QCPGraph::lsStepLeft);
    graph->setAntialiased(smooth);
    graph->setAntialiasedFill(false);
    graph->setAdaptiveSampling(false);
    graph->setPen(QPen(ink, 1));
    const int opacity = view.stacked || series.letter.isEmpty() ? 110 : 56;
    graph->setBrush(series.secondary ? QBrush() : QColor(ink.red(), ink.green(), ink.blue(), opacity));
    for (const QPointF point : steps) {
        graph->addData(smooth ? std::min(point.x() + step / 2, steps.back().x()) : point.x(),
                       view.scale == CountScale::Log ? std::max(point.y(), logFloor) : point.y());
    }
}

/// Letters whose places coincide stand in a row, this one behind its `neighbours`.
void addLetter(QCPAxisRect& lane, const Series& series, QPointF place, int neighbours, const QCPRange& shown) {
    QCustomPlot* plot = lane.parentPlot();
    auto* letter = new QCPItemText(plot);
    letter->setText(series.letter);
    letter->setColor(inkOf(series, lane));
    QFont bold = plot->font();
    bold.setBold(true);
    letter->setFont(bold);
    letter->setClipAxisRect(&lane);
    letter->position->setAxes(lane.axis(QCPAxis::atBottom), lane.axis(QCPAxis::atLeft));
    letter->position->setCoords(std::clamp(place.x(), shown.lower, shown.upper), place.y());
    const int gap = 3 + neighbours * plot->fontMetrics().horizontalAdvance("G ");
    letter->setPadding({gap, 0, gap, 0});
    letter->setPositionAlignment(Qt::AlignVCenter | (place.x() > shown.center() ? Qt::AlignRight : Qt::AlignLeft));
}

void fitValueAxis(QCPAxis& axis, const QCPRange& shown, bool wholeLevels) {
    axis.setRange(shown);
    if (wholeLevels) {
        auto whole = QSharedPointer<QCPAxisTickerFixed>::create();
        whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        axis.setTicker(whole);
    } else {
        axis.setTicker(QSharedPointer<QCPAxisTicker>::create());
    }
    axis.ticker()->setTickCount(4);
}

void fitCountAxis(QCPAxis& axis, double highest, const CurveView& view) {
    const bool log = view.scale == CountScale::Log;
    const double headroom = view.stacked ? 1.25 : 1.08;
    axis.setScaleType(log ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setTicker(shortTicker(axis.scaleType()));
    axis.ticker()->setTickCount(view.stacked ? 2 : 4);
    axis.setRange(log ? logFloor : 0, log ? std::pow(2 * highest, headroom) : highest * headroom);
}

} // namespace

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

void plotCurves(QCPAxisRect& lane, const std::vector<const Series*>& members, const CurveView& view) {
    double highest = 1;
    std::vector<double> letters;
    for (const Series* series : members) {
        const bool cumulative = view.scale == CountScale::Cumulative;
        const QList<QPointF> steps =
            stepsOf(*series, view.values.lower, view.values.upper, lane.parentPlot()->width(), cumulative);
        addCurve(lane, *series, steps, view);
        if (steps.isEmpty()) {
            continue;
        }
        const auto peak =
            view.scale == CountScale::Linear ? tellingPeak(steps) : std::ranges::max_element(steps, {}, &QPointF::y);
        highest = std::max(highest, peak->y());
        if (series->secondary && members.front() != series) {
            continue;
        }

        // Cumulative curves all end at the top, but cross the middle apart.
        const QPointF place = cumulative ? *std::ranges::lower_bound(steps, peak->y() / 2, {}, &QPointF::y) : *peak;
        const double crowd = view.values.size() / 25;
        const auto neighbours =
            std::ranges::count_if(letters, [&](double x) { return std::abs(x - place.x()) < crowd; });
        addLetter(lane, *series, place, static_cast<int>(neighbours), view.values);
        letters.push_back(place.x());
    }
    fitValueAxis(*lane.axis(QCPAxis::atBottom), view.values, !members.empty() && members.front()->levels);
    fitCountAxis(*lane.axis(QCPAxis::atLeft), highest, view);
}

} // namespace pixelscope
