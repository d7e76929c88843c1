#include "ui/histogram/curves.h"

#include "ui/widgets/theme.h"

namespace pixelscope {
namespace {

/// Where a count of zero lies on the logarithmic scale.
constexpr double logFloor = 0.5;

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
    QColor colour = colourOf(series.channel, isDark(lane.parentPlot()->palette()));
    colour.setAlpha(series.secondary ? 130 : 255);
    return colour;
}

void addCurve(QCPAxisRect& lane, const Series& series, const QList<QPointF>& steps, CountScale scale) {
    const QColor ink = inkOf(series, lane);
    QCPGraph* graph = lane.parentPlot()->addGraph(lane.axis(QCPAxis::atBottom), lane.axis(QCPAxis::atLeft));
    graph->removeFromLegend();
    graph->setLineStyle(QCPGraph::lsStepLeft);
    graph->setAntialiased(false);
    graph->setAntialiasedFill(false);
    graph->setAdaptiveSampling(false);
    graph->setPen(QPen(ink, 1, dashesOf(series.channel)));
    graph->setBrush(series.secondary ? QBrush() : QColor(ink.red(), ink.green(), ink.blue(), 46));
    for (const QPointF step : steps) {
        graph->addData(step.x(), scale == CountScale::Log ? std::max(step.y(), logFloor) : step.y());
    }
}

/// Letters whose places coincide stand in a row, this one behind its `neighbours`.
void addLetter(QCPAxisRect& lane, const Series& series, QPointF place, int neighbours, const QCPRange& shown) {
    QCustomPlot* plot = lane.parentPlot();
    auto* letter = new QCPItemText(plot);
    letter->setText(series.letter);
    letter->setColor(inkOf(series, lane));
    letter->setFont(plot->font());
    letter->setClipAxisRect(&lane);
    letter->position->setAxes(lane.axis(QCPAxis::atBottom), lane.axis(QCPAxis::atLeft));
    letter->position->setCoords(std::clamp(place.x(), shown.lower, shown.upper), place.y());
    const int gap = 3 + neighbours * plot->fontMetrics().horizontalAdvance("G′");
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
    axis.ticker()->setTickCount(view.stacked ? 1 : 4);
    axis.setRange(log ? logFloor : 0, log ? std::pow(2 * highest, headroom) : highest * headroom);
}

} // namespace

void plotCurves(QCPAxisRect& lane, const std::vector<const Series*>& members, const CurveView& view) {
    double highest = 1;
    std::vector<double> letters;
    for (const Series* series : members) {
        const bool cumulative = view.scale == CountScale::Cumulative;
        const QList<QPointF> steps =
            stepsOf(*series, view.values.lower, view.values.upper, lane.parentPlot()->width(), cumulative);
        addCurve(lane, *series, steps, view.scale);
        if (steps.isEmpty()) {
            continue;
        }
        const auto peak =
            view.scale == CountScale::Linear ? tellingPeak(steps) : std::ranges::max_element(steps, {}, &QPointF::y);
        highest = std::max(highest, peak->y());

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
