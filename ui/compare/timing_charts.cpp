#include "ui/compare/timing_charts.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

namespace pixelscope {
namespace {

/// Colour tells devices apart, so a stage is a way of filling.
struct StageLook {
    QString name;
    Qt::BrushStyle pattern;
    int alpha = 255;
};

std::array<StageLook, 4> stageLooks() {
    return {{{Tr::tr("Upload"), Qt::BDiagPattern},
             {Tr::tr("Kernel"), Qt::SolidPattern},
             {Tr::tr("Download"), Qt::SolidPattern, 90},
             {Tr::tr("Other"), Qt::NoBrush}}};
}

QCPBars* addBar(Chart* chart, const QColor& colour, const StageLook& look) {
    auto* bar = new QCPBars(chart->yAxis, chart->xAxis);
    bar->setPen(colour);
    bar->setBrush({QColor(colour.red(), colour.green(), colour.blue(), look.alpha), look.pattern});
    bar->setWidth(0.32);
    bar->setStackingGap(0);
    return bar;
}

QString shortLabel(const Chart* chart, const ComparisonView& view, const DeviceRun& run) {
    const QFontMetrics metrics = chart->fontMetrics();
    return (run.mismatch ? "✗ " : "") +
           metrics.elidedText(view.comparison.labelOf(run.device), Qt::ElideMiddle, 40 * metrics.averageCharWidth());
}

/// Above the bar, where it needs no margin however long the name is. The figure comes first, and so is never cut off.
void labelBar(Chart* chart, int position, const QString& figure, const QString& device) {
    auto* label = new QCPItemText(chart);
    label->setText(u' ' + figure + " · " + device);
    label->setFont(scaledFont(chart->font(), 0.9));
    label->setColor(chart->palette().text().color());
    label->setClipToAxisRect(false);
    label->setPositionAlignment(Qt::AlignLeft | Qt::AlignBottom);
    label->position->setCoords(0, position - 0.19);
}

std::vector<const DeviceRun*> startBars(Chart* chart, const ComparisonView& view) {
    chart->clearPlottables();
    chart->clearItems();
    std::vector<const DeviceRun*> runs = view.runs();
    std::erase_if(runs, [](const DeviceRun* run) { return !run->timed(); });
    chart->yAxis->setRange(-0.7, std::max(static_cast<double>(runs.size()), 3.0) - 0.65);
    return runs;
}

void drawStages(Chart* chart, const ComparisonView& view) {
    const std::array looks = stageLooks();
    double longest = 0;
    for (int position = 0; const DeviceRun* run : startBars(chart, view)) {
        // Stages that add up to more than the total have overlapped, and are drawn in proportion within it.
        const auto [upload, kernel, download] = run->stages;
        const Milliseconds total = run->total.median;
        const Milliseconds staged = upload + kernel + download;
        const double fit = staged > total ? total / staged : 1;
        const std::array parts{upload * fit, kernel * fit, download * fit, total - staged * fit};
        QCPBars* below = nullptr;
        for (std::size_t stage = 0; stage < parts.size(); ++stage) {
            QCPBars* bar = addBar(chart, view.markOf(run->device).colour(chart->palette()), looks[stage]);
            bar->addData(position, parts[stage].count());
            bar->moveAbove(std::exchange(below, bar));
        }
        labelBar(chart, position++, Tr::tr("%1 ms").arg(roundedText(total.count())), shortLabel(chart, view, *run));
        longest = std::max(longest, total.count());
    }
    for (const StageLook& look : looks) {
        QCPBars* key = addBar(chart, chart->palette().text().color(), look);
        key->setName(look.name);
        key->addToLegend();
    }
    chart->xAxis->setRange(0, longest > 0 ? 1.04 * longest : 1);
    chart->xAxis->setLabel(Tr::tr("Total at %1, ms").arg(sizeText(view.size.width(), view.size.height())));
}

void drawBandwidth(Chart* chart, const ComparisonView& view) {
    double greatest = 100;
    for (int position = 0; const DeviceRun* run : startBars(chart, view)) {
        QString figure = numberText(NAN);
        if (const std::optional<Bandwidth>& bandwidth = run->bandwidth) {
            const QColor colour = view.markOf(run->device).colour(chart->palette());
            addBar(chart, colour, {{}, Qt::SolidPattern, 30})->addData(position, 100);
            addBar(chart, colour, {{}, Qt::SolidPattern})->addData(position, 100 * bandwidth->share());
            greatest = std::max(greatest, 100 * bandwidth->share());
            figure = Tr::tr("%1 of %2 GB/s").arg(percentText(bandwidth->share()), roundedText(bandwidth->copying));
        }
        labelBar(chart, position++, figure, shortLabel(chart, view, *run));
    }
    chart->xAxis->setRange(0, 1.04 * greatest);
}

double megapixelsOf(const DeviceRun& run) {
    return 1e-6 * run.size.width() * run.size.height();
}

void addLine(Chart* chart, const ComparisonView& view, const QString& device, bool ofBaseline) {
    const DeviceMark mark = view.markOf(device);
    QCPGraph* line = chart->addGraph();
    line->setPen(QPen(mark.colour(chart->palette()), ofBaseline ? 1 : 2, ofBaseline ? Qt::DashLine : Qt::SolidLine));
    line->setScatterStyle(mark.symbol(chart->palette(), ofBaseline ? 3 : 6));
    for (const DeviceRun& run : view.comparison.runs) {
        const DeviceRun* drawn = ofBaseline ? view.baseline->counterpartOf(run) : &run;
        if (drawn != nullptr && run.timed() && run.device == device && run.operation == view.operation) {
            line->addData(megapixelsOf(run), drawn->total.median.count());
            line->setName(shortLabel(chart, view, run));
        }
    }
    if (!ofBaseline && line->dataCount() > 0) {
        line->addToLegend();
    }
}

void drawScaling(Chart* chart, const ComparisonView& view) {
    chart->clearPlottables();
    for (const ComparedDevice& device : view.comparison.devices) {
        addLine(chart, view, device.info.id, false);
        if (view.baseline) {
            addLine(chart, view, device.info.id, true);
        }
    }
    // At the sizes that were timed, since those of one image may span less than a decade.
    auto sizes = QSharedPointer<QCPAxisTickerText>::create();
    for (double last = 0; const DeviceRun& run : view.comparison.runs) {
        if (const double at = megapixelsOf(run); at > 2 * last) {
            sizes->addTick(last = at, roundedText(QString::number(at, 'g', 2).toDouble()));
        }
    }
    chart->xAxis->setTicker(sizes);
    chart->xAxis->setRange(0.1, 100);
    chart->yAxis->setRange(0.1, 1000);
    chart->rescaleAxes();
    for (QCPAxis* axis : {chart->xAxis, chart->yAxis}) {
        axis->setRange(axis->range().lower / 2, axis->range().upper * 2);
    }
    chart->xAxis->setLabel(view.baseline ? Tr::tr("Megapixels (dashed: the baseline)") : Tr::tr("Megapixels"));
}

Chart* timingChart(const ComparisonView& view, const QString& objectName, const QString& title,
                   void (*draw)(Chart*, const ComparisonView&)) {
    auto* chart = new Chart(title, [&view, draw](Chart* own) { draw(own, view); });
    chart->setObjectName(objectName);
    chart->setAutoAddPlottableToLegend(false);
    chart->legend->setIconSize(16, 10);
    chart->legend->setIconTextPadding(4);
    return chart;
}

Chart* withBars(Chart* chart) {
    chart->yAxis->setRangeReversed(true);
    chart->yAxis->setVisible(false);
    chart->xAxis->grid()->setVisible(false);
    chart->axisRect()->setMinimumMargins({12, 4, 12, 0});
    return chart;
}

} // namespace

Chart* stagesChart(const ComparisonView& view) {
    Chart* chart = withBars(timingChart(view, "compare/stages", Tr::tr("Time by stage"), drawStages));
    chart->legend->setVisible(true);
    chart->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    chart->legend->setColumnSpacing(2);
    chart->legend->setMargins({10, 0, 0, 4});
    chart->plotLayout()->addElement(1, 0, chart->legend);
    chart->plotLayout()->setRowStretchFactor(1, 0.001);
    chart->plotLayout()->setRowSpacing(0);
    return chart;
}

Chart* bandwidthChart(const ComparisonView& view) {
    Chart* chart = withBars(timingChart(view, "compare/bandwidth", Tr::tr("Bandwidth"), drawBandwidth));
    chart->xAxis->setLabel(Tr::tr("Share of its own copy speed, %"));
    chart->setToolTip(plainToolTip(Tr::tr(
        "The inputs and the output, over the kernels' time. At 100 % they move as fast as the same device copies "
        "an image of this size. Work that only reads can exceed that.")));
    return chart;
}

Chart* scalingChart(const ComparisonView& view) {
    Chart* chart = timingChart(view, "compare/scaling", Tr::tr("Time against image size"), drawScaling);
    chart->xAxis->setScaleType(QCPAxis::stLogarithmic);
    chart->yAxis->setScaleType(QCPAxis::stLogarithmic);
    chart->yAxis->setTicker(shortTicker(QCPAxis::stLogarithmic));
    chart->yAxis->setLabel(Tr::tr("Total, ms"));
    chart->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignTop | Qt::AlignLeft);
    // In the window it would hide the lines, and the list of devices is a legend already. An export has room.
    QObject::connect(chart, &QCustomPlot::afterLayout, chart,
                     [chart] { chart->legend->setVisible(chart->viewport().width() > 500); });
    return chart;
}

} // namespace pixelscope
