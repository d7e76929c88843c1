#include "ui/compare/compare_page.h"

#include "core/devices/choice.h"
#include "core/image/layout.h"
#include "core/jobs/comparison_report.h"
#include "ui/compare/timing_charts.h"
#include "ui/histogram/histogram_chart.h"
#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"

#include <QScrollArea>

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

/// A device's verdict, checksum, preview and histogram, and where it differs.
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
            card->addWidget(
                pictureLabel(*preview, {autoRange(Picture{*preview})}, Tr::tr("The output, brightened"), pixelRatio));
        }
        auto* chart = new HistogramChart(Tr::tr("Histogram"));
        chart->setScale(run.evidence->preview ? CountScale::Log : CountScale::Linear);
        chart->setSeries(seriesOf(run.evidence->histogram));
        chart->setFixedSize(cardPicture);
        card->addWidget(chart);
    }
    if (run.mismatch && run.mismatch->map) {
        const QString name = Tr::tr("Where it differs");
        card->insertWidget(3, new QLabel(name));
        card->insertWidget(4, pictureLabel(*run.mismatch->map, {.map = ColourMap::Heat}, name, pixelRatio));
    }
    card->addStretch();
    QWidget* widget = holding(card);
    widget->setFixedWidth(cardPicture.width() + 12);
    return widget;
}

class ComparePage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::ComparePage)

public:
    explicit ComparePage(Session& session) : session_(session), job_(session.activity, tr("Comparing devices")) {
        setContents(this, row({makeControls(), makeTabs()}), {0, 6, 6, 6});
        const auto followLibrary = [this] {
            const bool anyOpen = session_.library.current() != nullptr;
            if (anyOpen != onImage_->isEnabled()) {
                onImage_->setEnabled(anyOpen);
                (anyOpen ? onImage_ : onScenes_)->setChecked(true);
            }
        };
        connect(&session.devices, &DeviceHub::listChanged, this, &ComparePage::listDevices);
        connect(&session.library, &Library::currentChanged, this, followLibrary);
        listDevices();
        followLibrary();
        present({});
    }

private:
    QWidget* makeControls() {
        devices_->setObjectName("compare/devices");
        devices_->setAccessibleName(tr("Devices"));
        devices_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(devices_, &QListWidget::itemChanged, this, &ComparePage::presentProperties);
        QStringList sizes;
        std::ranges::transform(standardSizes(), std::back_inserter(sizes),
                               [](QSize size) { return sizeText(size.width(), size.height()); });
        largest_ = comboBox(tr("Largest size"), sizes);
        largest_->setCurrentIndex(largest_->count() - 1);
        remember(largest_, "compare/largest");
        connect(onScenes_, &QRadioButton::toggled, largest_, &QWidget::setEnabled);
        repeats_->setRange(1, 1000);
        repeats_->setValue(ComparisonPlan().repeats);
        repeats_->setAccessibleName(tr("Timed runs"));
        remember(repeats_, "compare/runs");

        QPushButton* start = runButton("compare/run", tr("Compare"), job_, [this] { run(); });
        save_->setObjectName("compare/save");
        connect(save_, &QPushButton::clicked, this, [this] { askAndExport(session_, this, "devices", exports()); });
        auto* load = new QPushButton(tr("Load Baseline…"));
        load->setObjectName("compare/load");
        connect(load, &QPushButton::clicked, this,
                [this] { askForFile(this, {"JSON", {"json"}}, [this](const Path& path) { loadBaseline(path); }); });

        QWidget* controls =
            holding(column({headingLabel(tr("Devices")), devices_, onImage_, onScenes_, largest_,
                            row({new QLabel(tr("Timed runs")), repeats_}), start, save_, load, baseline_}));
        controls->setFixedWidth(std::max(250, controls->minimumSizeHint().width()));
        return controls;
    }

    QWidget* makeTabs() {
        operation_->setObjectName("compare/operation");
        for (const Operation& operation : checkedOperations()) {
            operation_->addItem(operation.title, operation.name);
        }
        for (QComboBox* box : {operation_, size_}) {
            box->setMinimumContentsLength(12);
            connect(box, &QComboBox::activated, this, &ComparePage::presentSelection);
        }
        outputs_->setAccessibleName(tr("Outputs"));
        outputs_->setWidgetResizable(true);
        outputs_->setFrameShape(QFrame::NoFrame);
        QLabel* terms =
            textLabel("compare/terms", tr("Median and spread, after a warm-up. Total runs from memory to memory; "
                                          "resident leaves images on the device. Speed-ups are over the reference."));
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

    void listDevices() {
        devices_->clear();
        for (const DeviceInfo& device : session_.devices.list().devices) {
            auto* item = new QListWidgetItem(device.label());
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

    std::vector<DeviceInfo> tickedDevices() const {
        std::vector<DeviceInfo> ticked;
        for (int index = 0; const DeviceInfo& device : session_.devices.list().devices) {
            if (devices_->item(index++)->checkState() == Qt::Checked) {
                ticked.push_back(device);
            }
        }
        return ticked;
    }

    void presentProperties() {
        const std::vector<DeviceInfo> devices = tickedDevices();
        whyChosen_->setText(
            tr("The automatic choice: %1").arg(defaultDevice(session_.devices.list()).reason.translated()) + u'\n' +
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

    void run() {
        ComparisonPlan plan{.devices = tickedDevices(), .repeats = repeats_->value()};
        plan.sizes.resize(static_cast<std::size_t>(largest_->currentIndex()) + 1);
        if (onImage_->isChecked()) {
            plan.picture = session_.library.current()->source.picture;
            plan.imageName = session_.library.current()->source.name.english();
        }
        present({});
        job_.start([this, plan](const JobContext& context) {
            compareDevices(
                plan, [&](const Comparison& sofar) { context.post([this, sofar] { present(sofar); }); },
                context.progress());
        });
    }

    void present(const Comparison& comparison) {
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
        save_->setEnabled(!comparison.runs.empty());
        presentSelection();
    }

    void presentSelection() {
        view_.operation = operation_->currentData().toString();
        view_.size = size_->currentData().toSize();
        stages_->refresh();
        scaling_->refresh();
        QBoxLayout* cards = row({});
        for (const DeviceRun* run : view_.runs()) {
            cards->addWidget(cardFor(view_.comparison, *run, devicePixelRatioF()));
        }
        cards->addStretch();
        outputs_->setWidget(holding(cards, 0));
    }

    void loadBaseline(const Path& path) {
        if (const auto failure = failureOf(path, [&] { view_.baseline = loadComparison(path); })) {
            Q_EMIT session_.problem(failure->message.translated());
            return;
        }
        const QString date = QLocale().toString(view_.baseline->date.toLocalTime(), QLocale::ShortFormat);
        baseline_->setText(tr("Baseline: %2, of %1").arg(date, displayText(path.filename())));
        // With nothing to set it against, the baseline is shown itself.
        present(view_.comparison.runs.empty() ? *view_.baseline : Comparison(view_.comparison));
    }

    std::vector<Export> exports() const {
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

    Session& session_;
    Job job_;
    ComparisonView view_;

    QListWidget* devices_ = new QListWidget;
    QRadioButton* onImage_ = new QRadioButton(tr("The open image"));
    QRadioButton* onScenes_ = new QRadioButton(tr("Generated scenes, up to"));
    QComboBox* largest_ = nullptr;
    QSpinBox* repeats_ = new QSpinBox;
    QPushButton* save_ = new QPushButton(tr("Save Report…"));
    QLabel* baseline_ = plainLabel("compare/baseline");
    QComboBox* operation_ = comboBox(tr("Operation"));
    QComboBox* size_ = comboBox(tr("Size"));
    Chart* stages_ = stagesChart(view_);
    Chart* scaling_ = scalingChart(view_);
    TextTable* runs_ = new TextTable("compare/table", tr("Timings"), TextTable::Fit::Scrolling);
    TextTable* setUp_ = new TextTable("compare/set-up", tr("Set-up times"), TextTable::Fit::Compact);
    QScrollArea* outputs_ = new QScrollArea;
    QLabel* whyChosen_ = plainLabel("compare/why");
    TextTable* properties_ = new TextTable("compare/properties", tr("Properties"), TextTable::Fit::Scrolling);
};

} // namespace

QWidget* comparePage(Session& session) {
    return new ComparePage(session);
}

} // namespace pixelscope
