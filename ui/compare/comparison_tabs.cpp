#include "ui/compare/comparison_tabs.h"

#include "core/image/text.h"
#include "core/jobs/comparison_report.h"
#include "ui/histogram/histogram_chart.h"
#include "ui/session/document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"

#include <QScrollArea>

namespace pixelscope {
namespace {

/// The context of the cards' texts.
class OutputCards {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::OutputCards)
};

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
    QLabel* verdict =
        textLabel("compare/verdict", (run.status == RunStatus::Identical ? "✓ " : "✗ ") + verdictText(run));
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

/// Shows each device's output side by side: its verdict, checksum, preview, histogram, and where it differs.
void showOutputs(QScrollArea* area, const ComparisonView& view) {
    QBoxLayout* cards = row({});
    for (const DeviceRun* run : view.runs()) {
        cards->addWidget(cardFor(view.comparison, *run, area->devicePixelRatioF()));
    }
    cards->addStretch();
    area->setWidget(holding(cards, 0));
}

} // namespace

ComparisonTabs::ComparisonTabs() {
    operation_ = comboBox(tr("Operation"));
    operation_->setObjectName("compare/operation");
    for (const Operation& operation : operations()) {
        operation_->addItem(operation.title, operation.name);
    }
    size_ = comboBox(tr("Size"));
    for (QComboBox* box : {operation_, size_}) {
        box->setMinimumContentsLength(12);
        connect(box, &QComboBox::activated, this, &ComparisonTabs::presentSelection);
    }
    stages_ = new StagesChart(view_);
    scaling_ = new ScalingChart(view_);
    runs_ = new TextTable("compare/table", tr("Timings"), TextTable::Fit::Scrolling);
    setUp_ = new TextTable("compare/set-up", tr("Set-up times"), TextTable::Fit::Compact);
    outputs_ = new QScrollArea;
    outputs_->setAccessibleName(OutputCards::tr("Outputs"));
    outputs_->setWidgetResizable(true);
    outputs_->setFrameShape(QFrame::NoFrame);
    whyChosen_ = plainLabel("compare/why");
    properties_ = new TextTable("compare/properties", tr("Properties"), TextTable::Fit::Scrolling);

    QLabel* terms = plainLabel("compare/terms");
    terms->setText(tr("Median and spread, after a warm-up. Total runs from memory to memory; resident leaves images on "
                      "the device. Speed-ups are over the reference."));
    terms->setForegroundRole(QPalette::PlaceholderText);
    QBoxLayout* timings = column({row({stages_, scaling_}), runs_, terms, setUp_});
    timings->setStretch(0, 5);
    timings->setStretch(1, 4);

    setObjectName("compare/tabs");
    addTab(holding(timings), tr("Timings"));
    addTab(outputs_, tr("Outputs"));
    addTab(holding(column({whyChosen_, properties_})), tr("Properties"));
    setCornerWidget(holding(row({operation_, size_}), 0));
    setComparison({});
}

void ComparisonTabs::setComparison(const Comparison& comparison) {
    view_.comparison = comparison;
    if (comparison.runs.empty()) {
        size_->clear();
    }
    for (const DeviceRun& run : comparison.runs) {
        // The view moves on to each new size, unless the user has gone back to an earlier one.
        if (size_->findData(run.size) < 0) {
            const bool following = size_->currentIndex() == size_->count() - 1;
            size_->addItem(sizeText(run.size.width(), run.size.height()), run.size);
            size_->setCurrentIndex(following ? size_->count() - 1 : size_->currentIndex());
        }
    }
    runs_->setTable(runsTable(comparison, view_.baseline));
    for (int line = 0; const DeviceRun& run : comparison.runs) {
        if (run.differsOrFailed()) {
            runs_->emphasiseRow(line);
        }
        ++line;
    }
    runs_->scrollToBottom();
    setUp_->setTable(setUpTable(comparison, view_.baseline));
    setUp_->setVisible(!comparison.runs.empty());

    presentSelection();
}

void ComparisonTabs::setBaseline(const Comparison& baseline) {
    view_.baseline = baseline;
    setComparison(view_.comparison.runs.empty() ? baseline : Comparison(view_.comparison));
}

void ComparisonTabs::presentSelection() {
    view_.operation = operation_->currentData().toString();
    view_.size = size_->currentData().toSize();
    stages_->refresh();
    scaling_->refresh();
    showOutputs(outputs_, view_);
}

void ComparisonTabs::setDevices(const std::vector<DeviceInfo>& devices, const QString& whyChosen) {
    whyChosen_->setText(tr("The automatic choice: %1").arg(whyChosen) + u'\n' +
                        tr("Rows in which the OpenCL devices differ are marked."));

    const Table table = propertiesTable(devices);
    properties_->setTable(table);
    for (std::size_t line = 1; line < table.size(); ++line) {
        QSet<QString> values;
        for (std::size_t device = 0; device < devices.size(); ++device) {
            if (devices[device].isOpenCl()) {
                values << table[line][static_cast<qsizetype>(device) + 1];
            }
        }
        if (values.size() > 1) {
            properties_->emphasiseRow(static_cast<int>(line) - 1);
        }
    }
}

std::vector<Export> ComparisonTabs::exports() const {
    std::vector<Export> exports{
        {{"JSON", {"json"}}, [this] { return toJsonText(toJson(view_.comparison, view_.baseline)); }},
        {{"CSV", {"csv"}}, [this] { return toCsv(view_.comparison, view_.baseline); }}};
    QStringList drivers;
    for (const ComparedDevice& device : view_.comparison.devices) {
        drivers << device.info.label() + u' ' + device.info.driverVersion;
    }
    std::ranges::copy(chartExports({stages_, scaling_}, drivers.join(" · ")), std::back_inserter(exports));
    return exports;
}

} // namespace pixelscope
