#include "ui/compare/timing_charts.h"

#include "core/image/layout.h"
#include "core/jobs/comparison_report.h"
#include "core/support/report.h"

namespace pixelscope {
namespace {

/// Apart for colour-blind eyes, and visible on light and dark.
QColor seriesColour(std::size_t index) {
    constexpr std::array<QRgb, 6> colours{0x8A8E96, 0x3B8EDE, 0xE8892B, 0x2FAE86, 0xC765A8, 0xB8A820};
    return colours[index % colours.size()];
}

QString shortLabel(const QFontMetrics& metrics, const QString& label) {
    return metrics.elidedText(label, Qt::ElideRight, 24 * metrics.averageCharWidth());
}

void drawStages(Chart* chart, const ComparisonView& view) {
    chart->clearPlottables();
    chart->clearItems();
    const QStringList names{Tr::tr("Upload"), Tr::tr("Kernel"), Tr::tr("Download"), Tr::tr("Other")};
    std::array<QCPBars*, 4> stages{};
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        QCPBars* bars = stages[stage] = new QCPBars(chart->yAxis, chart->xAxis);
        bars->setName(names[static_cast<qsizetype>(stage)]);
        bars->setPen(Qt::NoPen);
        bars->setBrush(seriesColour((stage + 1) % stages.size()));
        bars->setWidth(0.55);
        bars->setStackingGap(0);
        bars->moveAbove(stage > 0 ? stages[stage - 1] : nullptr);
    }
    auto devices = QSharedPointer<QCPAxisTickerText>::create();
    double longest = 0;
    int position = 0;
    for (const DeviceRun* run : view.runs()) {
        if (!run->timed()) {
            continue;
        }
        // Stages that add up to more than the total have overlapped, and are drawn in proportion within it.
        const auto [upload, kernel, download] = run->stages;
        const Milliseconds total = run->total.median;
        const Milliseconds staged = upload + kernel + download;
        const double fit = staged > total ? total / staged : 1;
        const std::array parts{upload * fit, kernel * fit, download * fit, total - staged * fit};
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {
            stages[stage]->addData(position, parts[stage].count());
        }
        auto* figure = new QCPItemText(chart);
        figure->setText(u' ' + roundedText(total.count()));
        figure->setFont(chart->font());
        figure->setColor(chart->palette().text().color());
        figure->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        figure->position->setCoords(total.count(), position);
        devices->addTick(position++, shortLabel(chart->fontMetrics(), view.comparison.labelOf(run->device)));
        longest = std::max(longest, total.count());
    }
    chart->legend->setVisible(position > 0);
    chart->yAxis->setTicker(devices);
    chart->yAxis->setRange(-0.6, std::max(position, 3) - 0.4);
    chart->xAxis->setRange(0, longest > 0 ? 1.35 * longest : 1);
    chart->xAxis->setLabel(position == 0
                               ? Tr::tr("Total, ms")
                               : operationTitle(view.operation) + ", " +
                                     sizeText(view.size.width(), view.size.height()) + " · " + Tr::tr("Total, ms"));
}

void addLine(Chart* chart, const ComparisonView& view, const Comparison& comparison, std::size_t device,
             bool ofBaseline) {
    constexpr std::array shapes{QCPScatterStyle::ssSquare, QCPScatterStyle::ssDisc, QCPScatterStyle::ssTriangle,
                                QCPScatterStyle::ssDiamond, QCPScatterStyle::ssCross};
    const DeviceInfo& info = view.comparison.devices[device].info;
    QCPGraph* line = chart->addGraph();
    line->setName(shortLabel(chart->fontMetrics(), info.label()));
    line->setPen(QPen(seriesColour(device), ofBaseline ? 1 : 2, ofBaseline ? Qt::DashLine : Qt::SolidLine));
    line->setScatterStyle({shapes[device % shapes.size()], seriesColour(device), ofBaseline ? 4.0 : 7.0});
    for (const DeviceRun& run : comparison.runs) {
        if (run.timed() && run.device == info.id && run.operation == view.operation) {
            line->addData(1e-6 * run.size.width() * run.size.height(), run.total.median.count());
        }
    }
    if (ofBaseline || line->dataCount() == 0) {
        line->removeFromLegend();
    }
}

void drawScaling(Chart* chart, const ComparisonView& view) {
    chart->clearPlottables();
    for (std::size_t device = 0; device < view.comparison.devices.size(); ++device) {
        addLine(chart, view, view.comparison, device, false);
        if (view.baseline) {
            addLine(chart, view, *view.baseline, device, true);
        }
    }
    chart->xAxis->setRange(0.1, 100);
    chart->yAxis->setRange(0.1, 1000);
    chart->rescaleAxes();
    for (QCPAxis* axis : {chart->xAxis, chart->yAxis}) {
        axis->setRange(axis->range().lower / 2, axis->range().upper * 2);
    }
    chart->legend->setVisible(chart->legend->itemCount() > 0);
    chart->xAxis->setLabel(view.baseline ? Tr::tr("Megapixels (dashed: the baseline)") : Tr::tr("Megapixels"));
}

} // namespace

std::vector<const DeviceRun*> ComparisonView::runs() const {
    std::vector<const DeviceRun*> found;
    for (const DeviceRun& run : comparison.runs) {
        if (run.operation == operation && run.size == size) {
            found.push_back(&run);
        }
    }
    return found;
}

Chart* stagesChart(const ComparisonView& view) {
    auto* chart = new Chart(Tr::tr("Time by stage"), [&view](Chart* own) { drawStages(own, view); });
    chart->setObjectName("compare/stages");
    chart->yAxis->setRangeReversed(true);
    chart->yAxis->grid()->setVisible(false);
    chart->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignBottom | Qt::AlignRight);
    return chart;
}

Chart* scalingChart(const ComparisonView& view) {
    auto* chart = new Chart(Tr::tr("Time against image size"), [&view](Chart* own) { drawScaling(own, view); });
    chart->setObjectName("compare/scaling");
    for (QCPAxis* axis : {chart->xAxis, chart->yAxis}) {
        axis->setScaleType(QCPAxis::stLogarithmic);
        axis->setTicker(shortTicker(QCPAxis::stLogarithmic));
    }
    chart->yAxis->setLabel(Tr::tr("Total, ms"));
    chart->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignTop | Qt::AlignLeft);
    return chart;
}

} // namespace pixelscope
