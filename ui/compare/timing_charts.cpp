#include "ui/compare/timing_charts.h"

#include "core/image/text.h"
#include "core/jobs/comparison_report.h"
#include "core/support/number_text.h"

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

class StagesChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::StagesChart)

public:
    explicit StagesChart(const ComparisonView& view) : Chart(tr("Time by stage")), view_(view) {
        setObjectName("compare/stages");
        yAxis->setRangeReversed(true);
        yAxis->grid()->setVisible(false);
        axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignBottom | Qt::AlignRight);
    }

private:
    void rebuild() override {
        clearPlottables();
        clearItems();
        const QStringList names{tr("Upload"), tr("Kernel"), tr("Download"), tr("Other")};
        std::array<QCPBars*, 4> stages{};
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {
            QCPBars* bars = stages[stage] = new QCPBars(yAxis, xAxis);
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
        for (const DeviceRun* run : view_.runs()) {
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
            auto* figure = new QCPItemText(this);
            figure->setText(u' ' + roundedText(total.count()));
            figure->setFont(font());
            figure->setColor(palette().text().color());
            figure->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
            figure->position->setCoords(total.count(), position);
            devices->addTick(position++, shortLabel(fontMetrics(), view_.comparison.labelOf(run->device)));
            longest = std::max(longest, total.count());
        }
        legend->setVisible(position > 0);
        yAxis->setTicker(devices);
        yAxis->setRange(-0.6, std::max(position, 3) - 0.4);
        xAxis->setRange(0, longest > 0 ? 1.35 * longest : 1);
        xAxis->setLabel(position == 0
                            ? tr("Total, ms")
                            : operationTitle(view_.operation) + ", " +
                                  sizeText(view_.size.width(), view_.size.height()) + " · " + tr("Total, ms"));
    }

    const ComparisonView& view_;
};

class ScalingChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::ScalingChart)

public:
    explicit ScalingChart(const ComparisonView& view) : Chart(tr("Time against image size")), view_(view) {
        setObjectName("compare/scaling");
        for (QCPAxis* axis : {xAxis, yAxis}) {
            axis->setScaleType(QCPAxis::stLogarithmic);
            axis->setTicker(shortTicker(QCPAxis::stLogarithmic));
        }
        yAxis->setLabel(tr("Total, ms"));
        axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignTop | Qt::AlignLeft);
    }

private:
    void addLine(const Comparison& comparison, std::size_t device, bool ofBaseline) {
        constexpr std::array shapes{QCPScatterStyle::ssSquare, QCPScatterStyle::ssDisc, QCPScatterStyle::ssTriangle,
                                    QCPScatterStyle::ssDiamond, QCPScatterStyle::ssCross};
        const DeviceInfo& info = view_.comparison.devices[device].info;
        QCPGraph* line = addGraph();
        line->setName(shortLabel(fontMetrics(), info.label()));
        line->setPen(QPen(seriesColour(device), ofBaseline ? 1 : 2, ofBaseline ? Qt::DashLine : Qt::SolidLine));
        line->setScatterStyle({shapes[device % shapes.size()], seriesColour(device), ofBaseline ? 4.0 : 7.0});
        for (const DeviceRun& run : comparison.runs) {
            if (run.timed() && run.device == info.id && run.operation == view_.operation) {
                line->addData(1e-6 * run.size.width() * run.size.height(), run.total.median.count());
            }
        }
        if (ofBaseline || line->dataCount() == 0) {
            line->removeFromLegend();
        }
    }

    void rebuild() override {
        clearPlottables();
        for (std::size_t device = 0; device < view_.comparison.devices.size(); ++device) {
            addLine(view_.comparison, device, false);
            if (view_.baseline) {
                addLine(*view_.baseline, device, true);
            }
        }
        xAxis->setRange(0.1, 100);
        yAxis->setRange(0.1, 1000);
        rescaleAxes();
        for (QCPAxis* axis : {xAxis, yAxis}) {
            axis->setRange(axis->range().lower / 2, axis->range().upper * 2);
        }
        legend->setVisible(legend->itemCount() > 0);
        xAxis->setLabel(view_.baseline ? tr("Megapixels (dashed: the baseline)") : tr("Megapixels"));
    }

    const ComparisonView& view_;
};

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
    return new StagesChart(view);
}

Chart* scalingChart(const ComparisonView& view) {
    return new ScalingChart(view);
}

} // namespace pixelscope
