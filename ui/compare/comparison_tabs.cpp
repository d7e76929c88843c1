#include "ui/compare/comparison_tabs.h"

#include "core/image/layout_text.h"
#include "core/report/comparison_file.h"
#include "core/report/comparison_tables.h"
#include "core/report/device_table.h"
#include "core/report/json.h"
#include "core/report/table.h"
#include "ui/compare/output_cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"

namespace pixelscope {

ComparisonTabs::ComparisonTabs() {
    operation_ = comboBox(tr("Operation"));
    operation_->setObjectName("compare/operation");
    for (const Operation& operation : operations()) {
        operation_->addItem(operation.title, operation.id);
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
    outputs_ = new OutputCards;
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
        if (run.amiss()) {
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
    outputs_->present(view_);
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
