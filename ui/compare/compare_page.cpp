#include "ui/compare/compare_page.h"

#include "core/devices/choice.h"
#include "core/image/text.h"
#include "core/jobs/comparison_report.h"
#include "core/support/error.h"
#include "ui/compare/comparison_tabs.h"
#include "ui/jobs/job.h"
#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

namespace pixelscope {

ComparePage::ComparePage(Session& session) : session_(session), job_(session.activity, tr("Comparing devices")) {
    QWidget* controls = makeControls();
    tabs_ = new ComparisonTabs;
    setContents(this, row({controls, tabs_}), {0, 6, 6, 6});
    connect(&session.devices, &DeviceHub::listChanged, this, &ComparePage::listDevices);
    connect(&session.library, &Library::currentChanged, this, &ComparePage::followLibrary);
    listDevices();
    followLibrary();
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

    QPushButton* start = runButton("compare/run", tr("Compare"), job_, [this] { run(); });
    save_ = new QPushButton(tr("Save Report…"));
    save_->setObjectName("compare/save");
    save_->setEnabled(false);
    connect(save_, &QPushButton::clicked, this, [this] { askAndExport(session_, this, "devices", tabs_->exports()); });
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

void ComparePage::listDevices() {
    devices_->clear();
    for (const DeviceInfo& device : session_.devices.list().devices) {
        auto* item = new QListWidgetItem(device.label());
        item->setData(Qt::UserRole, device.id);
        item->setToolTip(plainToolTip(device.platform));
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
    tabs_->setDevices(tickedDevices(), defaultDevice(session_.devices.list()).reason.translated());
}

void ComparePage::run() {
    ComparisonPlan plan{.devices = tickedDevices(), .repeats = repeats_->value()};
    plan.sizes.resize(static_cast<std::size_t>(largest_->currentIndex()) + 1);
    if (onImage_->isChecked()) {
        plan.picture = session_.library.current()->source.picture;
        plan.imageName = session_.library.current()->source.name.english();
    }
    adopt({});
    job_.start([this, plan](const JobContext& context) {
        compareDevices(
            plan, [&](const Comparison& sofar) { context.post([this, sofar] { adopt(sofar); }); }, context.progress());
    });
}

void ComparePage::adopt(const Comparison& comparison) {
    tabs_->setComparison(comparison);
    save_->setEnabled(!comparison.runs.empty());
}

void ComparePage::loadBaseline(const Path& path) {
    Comparison baseline;
    if (const auto failure = failureOf(path, [&] { baseline = loadComparison(path); })) {
        Q_EMIT session_.problem(failure->message.translated());
        return;
    }
    baseline_->setText(
        tr("Baseline: %2, of %1")
            .arg(QLocale().toString(baseline.date.toLocalTime(), QLocale::ShortFormat), displayText(path.filename())));
    tabs_->setBaseline(baseline);
    save_->setEnabled(!tabs_->comparison().runs.empty());
}

} // namespace pixelscope
