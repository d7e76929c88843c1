#include "ui/compare/output_cards.h"

#include "core/report/comparison_tables.h"
#include "core/view/render.h"
#include "ui/histogram/histogram_chart.h"
#include "ui/session/document.h"
#include "ui/widgets/controls.h"

namespace pixelscope {
namespace {

constexpr QSize cardPicture(300, 170);

QLabel* pictureLabel(const Image& image, const Display& display, const QString& name, double pixelRatio) {
    const double zoom =
        pixelRatio * std::min(1.0 * cardPicture.width() / image.width(), 1.0 * cardPicture.height() / image.height());
    Pyramid pyramid{{}, 0.F};
    pyramid.levels.push_back({image});
    QPixmap pixmap = QPixmap::fromImage(renderImage(pyramid, display, zoom, zoomedBounds(image.layout(), zoom)));
    pixmap.setDevicePixelRatio(pixelRatio);
    auto* label = new QLabel;
    label->setPixmap(pixmap);
    label->setAccessibleName(name);
    label->setToolTip(name);
    return label;
}

QWidget* cardFor(const Comparison& comparison, const DeviceRun& run, double pixelRatio) {
    QLabel* verdict = plainLabel("compare/verdict");
    verdict->setText((run.status == RunStatus::Identical ? "✓ " : "✗ ") + verdictText(run));
    QLabel* checksum = plainLabel("compare/checksum", false);
    checksum->setText(run.checksum);
    checksum->setForegroundRole(QPalette::PlaceholderText);
    QLabel* heading = headingLabel(comparison.labelOf(run.device));
    heading->setToolTip(plainToolTip(heading->text()));
    heading->setText(heading->fontMetrics().elidedText(heading->text(), Qt::ElideMiddle, cardPicture.width()));
    QBoxLayout* card = column({heading, verdict, checksum});
    if (run.evidence) {
        if (const auto& preview = run.evidence->preview) {
            card->addWidget(pictureLabel(*preview, {autoRange(Picture{*preview})},
                                         OutputCards::tr("The output, brightened"), pixelRatio));
        }
        auto* chart = new HistogramChart(OutputCards::tr("Histogram"));
        chart->setScale(run.evidence->preview ? CountScale::Log : CountScale::Linear);
        chart->setSeries(seriesOf(run.evidence->histogram));
        chart->setFixedSize(cardPicture);
        card->addWidget(chart);
    }
    if (run.mismatch && run.mismatch->map) {
        const QString name = OutputCards::tr("Where it differs");
        card->insertWidget(3, new QLabel(name));
        card->insertWidget(4, pictureLabel(*run.mismatch->map, {.map = ColourMap::Heat}, name, pixelRatio));
    }
    card->addStretch();
    QWidget* widget = holding(card);
    widget->setFixedWidth(cardPicture.width() + 12);
    return widget;
}

} // namespace

OutputCards::OutputCards() {
    setAccessibleName(tr("Outputs"));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

void OutputCards::present(const ComparisonView& view) {
    QBoxLayout* cards = row({});
    for (const DeviceRun* run : view.runs()) {
        cards->addWidget(cardFor(view.comparison, *run, devicePixelRatioF()));
    }
    cards->addStretch();
    setWidget(holding(cards, 0));
}

} // namespace pixelscope
