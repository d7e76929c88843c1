#include "ui/compare/compare_page.h"

#include "core/devices/choice.h"
#include "core/image/layout_text.h"
#include "core/report/comparison_file.h"
#include "core/report/comparison_tables.h"
#include "core/report/device_table.h"
#include "core/report/json.h"
#include "core/report/table.h"
#include "core/support/failure.h"
#include "ui/compare/output_cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/remember.h"
#include "ui/widgets/text_table.h"

namespace pixelscope {

ComparePage::ComparePage(Session& session) : session_(session), job_(session.activity, tr("Comparing devices")) {
    QWidget* controls = makeControls();
    setLayout(row({controls, makeResults()}));
    layout()->setContentsMargins(0, 6, 6, 6);
    connect(&session.devices, &DeviceHub::listChanged, this, &ComparePage::listDevices);
    connect(&session.library, &Library::currentChanged, this, &ComparePage::followLibrary);
    listDevices();
    followLibrary();
    adopt({});
}

QWidget* ComparePage::makeControls() {
    devices_ = new QListWidget;
    devices_->setObjectName("compare/devices");
    devices_->setAccessibleName(tr("Devices"));
    devices_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(devices_, &QListWidget::itemChanged, this, &ComparePage::presentProperties);
    onImage_ = new QRadioButton(tr("The open image"));
    onScenes_ = new QRadioButton(tr("Generated scenes, up to"));
    QStringList sizes;
    std::ranges::transform(standardSizes(), std::back_inserter(sizes),
                           [](QSize size) { return sizeText(size.width(), size.height()); });
    largest_ = comboBox(tr("Largest size"), sizes);
    largest_->setCurrentIndex(largest_->count() - 1);
    remember(largest_, "compare/largest");
    connect(onScenes_, &QRadioButton::toggled, largest_, &QWidget::setEnabled);
    repeats_ = new QSpinBox;
    repeats_->setRange(1, 1000);
    repeats_->setValue(ComparisonPlan().repeats);
    repeats_->setAccessibleName(tr("Timed runs"));
    remember(repeats_, "compare/runs");

    auto* start = new QPushButton(tr("Compare"));
    start->setObjectName("compare/run");
    connect(start, &QPushButton::clicked, this, [this] { job_.busy() ? job_.cancel() : run(); });
    connect(&job_, &Job::busyChanged, start,
            [start](bool busy) { start->setText(busy ? tr("Cancel") : tr("Compare")); });
    save_ = new QPushButton(tr("Save Report…"));
    save_->setObjectName("compare/save");
    connect(save_, &QPushButton::clicked, this, &ComparePage::saveReport);
    auto* load = new QPushButton(tr("Load Baseline…"));
    load->setObjectName("compare/load");
    connect(load, &QPushButton::clicked, this,
            [this] { askForFile(this, {"JSON", {"json"}}, [this](const Path& path) { loadBaseline(path); }); });
    baseline_ = plainLabel("compare/baseline");

    QWidget* controls = holding(column({headingLabel(tr("Devices")), devices_, onImage_, onScenes_, largest_,
                                        row({new QLabel(tr("Timed runs")), repeats_}), start, save_, load, baseline_}));
    controls->setFixedWidth(std::max(250, controls->minimumSizeHint().width()));
    return controls;
}

QWidget* ComparePage::makeResults() {
    operation_ = comboBox(tr("Operation"));
    operation_->setObjectName("compare/operation");
    for (const Operation& operation : operations()) {
        operation_->addItem(operation.title, operation.id);
    }
    size_ = comboBox(tr("Size"));
    for (QComboBox* box : {operation_, size_}) {
        box->setMinimumContentsLength(12);
        connect(box, &QComboBox::activated, this, &ComparePage::presentSelection);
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
    auto* tabs = new QTabWidget;
    tabs->setObjectName("compare/tabs");
    tabs->addTab(holding(timings), tr("Timings"));
    tabs->addTab(outputs_, tr("Outputs"));
    tabs->addTab(holding(column({whyChosen_, properties_})), tr("Properties"));
    tabs->setCornerWidget(holding(row({operation_, size_}), 0));
    return tabs;
}

void ComparePage::listDevices() {
    devices_->clear();
    for (const DeviceInfo& device : session_.devices.list().devices) {
        auto* item = new QListWidgetItem(device.label());
        item->setData(Qt::UserRole, device.id);
        item->setToolTip("<p>" + device.platform.toHtmlEscaped());
        item->setCheckState(Qt::Checked);
        // Every verdict and speed-up rests on the reference.
        if (device.type == DeviceType::Reference) {
            item->setFlags(Qt::ItemIsEnabled);
        }
        devices_->addItem(item);
    }
    presentProperties();
}

void ComparePage::followLibrary() {
    const bool anyOpen = session_.library.current() != nullptr;
    if (anyOpen != onImage_->isEnabled()) {
        onImage_->setEnabled(anyOpen);
        (anyOpen ? onImage_ : onScenes_)->setChecked(true);
    }
}

std::vector<DeviceInfo> ComparePage::tickedDevices() const {
    std::vector<DeviceInfo> ticked;
    for (int index = 0; index < devices_->count(); ++index) {
        const QListWidgetItem* item = devices_->item(index);
        if (item->checkState() == Qt::Checked) {
            ticked.push_back(*session_.devices.list().find(item->data(Qt::UserRole).toString()));
        }
    }
    return ticked;
}

void ComparePage::presentProperties() {
    whyChosen_->setText(tr("The automatic choice: %1").arg(defaultDevice(session_.devices.list()).reason.translated()) +
                        u'\n' + tr("Rows in which the OpenCL devices differ are marked."));
    const std::vector<DeviceInfo> devices = tickedDevices();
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

void ComparePage::run() {
    ComparisonPlan plan{
        .devices = tickedDevices(), .repeats = repeats_->value(), .open = session_.devices.source().open};
    plan.sizes.resize(static_cast<std::size_t>(largest_->currentIndex()) + 1);
    if (onImage_->isChecked()) {
        plan.image = session_.library.current()->image();
        plan.imageName = session_.library.current()->source.name.english();
    }
    adopt({});
    job_.start([this, plan](const JobContext& context) {
        compareDevices(
            plan, [&](const Comparison& sofar) { context.post([this, sofar] { adopt(sofar); }); }, context.progress());
    });
}

void ComparePage::adopt(const Comparison& comparison) {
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
        if (run.status == RunStatus::Different || run.status == RunStatus::Failed) {
            runs_->emphasiseRow(line);
        }
        ++line;
    }
    runs_->scrollToBottom();
    setUp_->setTable(setUpTable(comparison, view_.baseline));
    setUp_->setVisible(!comparison.runs.empty());
    save_->setEnabled(!comparison.runs.empty());
    presentSelection();
}

void ComparePage::presentSelection() {
    view_.operation = operation_->currentData().toString();
    view_.size = size_->currentData().toSize();
    stages_->refresh();
    scaling_->refresh();
    outputs_->present(view_);
}

void ComparePage::loadBaseline(const Path& path) {
    if (const auto failure = failureOf(path, [&] { view_.baseline = loadComparison(path); })) {
        Q_EMIT session_.problem(failure->message.translated());
        return;
    }
    baseline_->setText(tr("Baseline: %2, of %1")
                           .arg(QLocale().toString(view_.baseline->date.toLocalTime(), QLocale::ShortFormat),
                                displayText(path.filename())));
    // With nothing to set it against, the report is shown itself.
    adopt(view_.comparison.runs.empty() ? *view_.baseline : Comparison(view_.comparison));
}

void ComparePage::saveReport() {
    std::vector<Export> exports{
        {{"JSON", {"json"}}, [this] { return toJsonText(toJson(view_.comparison, view_.baseline)); }},
        {{"CSV", {"csv"}}, [this] { return toCsv(view_.comparison, view_.baseline); }}};
    QStringList drivers;
    for (const ComparedDevice& device : view_.comparison.devices) {
        drivers << device.info.label() + u' ' + device.info.driverVersion;
    }
    std::ranges::copy(chartExports({stages_, scaling_}, drivers.join(" · ")), std::back_inserter(exports));
    askAndExport(this, "devices", exports, [this](const QString& text) { Q_EMIT session_.problem(text); });
}

} // namespace pixelscope
