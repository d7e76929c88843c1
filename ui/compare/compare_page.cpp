#include "ui/compare/compare_page.h"

#include "core/devices/choice.h"
#include "core/jobs/comparison_report.h"
#include "ui/compare/comparison_panel.h"
#include "ui/session/exporting.h"
#include "ui/widgets/parameter_form.h"
#include "ui/widgets/settings.h"

namespace pixelscope {
namespace {

constexpr int leastControlsWidth = 250;

/// Each operation, and last an entry without parameters that stands for all but a user's kernel.
std::vector<Operation> offeredWork() {
    std::vector<Operation> offered = checkedOperations();
    std::ranges::copy_if(operations(), std::back_inserter(offered), &Operation::runsCode);
    Operation& all = offered.emplace_back();
    all.name = "all";
    all.title = Tr::tr("All operations");
    return offered;
}

/// An operation that makes an image is timed without its figures, so their parameters would change nothing.
ParameterForm* formOfTimedParameters(const Operation& operation) {
    auto* form = new ParameterForm("compare", operation, [&](const Parameter& parameter) {
        return parameter.role == Parameter::Role::Image || parameter.role == Parameter::Role::Limit ||
               (parameter.role == Parameter::Role::Figures && !operation.making);
    });
    for (QComboBox* box : form->findChildren<QComboBox*>()) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(box->sizeHint().width());
    }
    return form;
}

class ComparePage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::ComparePage)
    using State = ComparisonPanel::State;

public:
    explicit ComparePage(Session& session) : session_(session), job_(session.activity, tr("Comparing devices")) {
        setContents(this, row({makeControls(), results_}), {0, 6, 6, 6});
        connect(&session.devices, &DeviceHub::listChanged, this, &ComparePage::listDevices);
        connect(&session.library, &Library::currentChanged, this, &ComparePage::followLibrary);
        connect(&session.library, &Library::currentChanged, this, &ComparePage::adoptKernel);
        connect(&session.library, &Library::dataChanged, this, &ComparePage::followLibrary);
        connect(&job_, &Job::busyChanged, this, [this](bool busy) {
            if (!busy) {
                present(results_->view().comparison, complete_ ? State::Complete : State::Stopped);
            }
        });
        listDevices();
    }

private:
    QWidget* makeControls() {
        QBoxLayout* settings = column({headingLabel(tr("Operation")), operation_});
        for (const Operation& operation : offered_) {
            settings->addWidget(forms_.emplace_back(formOfTimedParameters(operation)));
        }
        connect(operation_, &QComboBox::currentIndexChanged, this, &ComparePage::followSettings);

        QStringList sizes;
        std::ranges::transform(standardSizes(), std::back_inserter(sizes),
                               [](QSize size) { return sizeText(size.width(), size.height()); });
        largest_ = comboBox(tr("Largest size"), sizes);
        largest_->setCurrentIndex(largest_->count() - 1);
        remember(largest_, "compare/largest");
        connect(onScenes_, &QRadioButton::toggled, this, &ComparePage::followSettings);
        connect(largest_, &QComboBox::currentIndexChanged, this, &ComparePage::followSettings);
        imageName_->setForegroundRole(QPalette::PlaceholderText);
        imageName_->setIndent(20);
        settings->addSpacing(6);
        settings->addLayout(column({headingLabel(tr("Image")), onImage_, imageName_, onScenes_, largest_}));

        devices_->setObjectName("compare/devices");
        devices_->setAccessibleName(tr("Devices"));
        devices_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        devices_->setIconSize({16, 16});
        devices_->setTextElideMode(Qt::ElideMiddle);
        connect(devices_, &QListWidget::itemChanged, this, &ComparePage::followSettings);
        repeats_->setRange(1, 1000);
        repeats_->setValue(ComparisonPlan().repeats);
        repeats_->setAccessibleName(tr("Timed runs"));
        remember(repeats_, "compare/runs");
        settings->addSpacing(6);
        settings->addLayout(
            column({headingLabel(tr("Devices")), devices_, row({new QLabel(tr("Timed runs")), repeats_})}));
        settings->addStretch(1);

        QWidget* controls = holding(column({scrolling(holding(settings)), makeButtons()}), 0);
        controls->setFixedWidth(std::max(leastControlsWidth, controls->minimumSizeHint().width()));
        return controls;
    }

    QWidget* makeButtons() {
        QPushButton* start =
            runButton("compare/run", tr("Compare"), job_, [this] { session_.attempt([this] { run(); }); });
        start->setDefault(true);
        save_->setObjectName("compare/save");
        save_->setEnabled(false);
        connect(save_, &QPushButton::clicked, this,
                [this] { askAndExport(session_, this, "devices", results_->exports()); });
        auto* load = new QPushButton(tr("Load Baseline…"));
        load->setObjectName("compare/load");
        connect(load, &QPushButton::clicked, this,
                [this] { askForFile(this, {"JSON", {"json"}}, [this](const Path& path) { loadBaseline(path); }); });
        baseline_->hide();
        const bool fitInARow = save_->sizeHint().width() + load->sizeHint().width() < leastControlsWidth - 20;
        return holding(column({start, (fitInARow ? row : column)({save_, load}), baseline_}));
    }

    void listDevices() {
        const QSignalBlocker untilAllAreListed(devices_);
        devices_->clear();
        for (const DeviceInfo& device : session_.devices.list().devices) {
            auto* item = new QListWidgetItem(results_->markFor(device.id).icon(), device.label());
            item->setToolTip(plainToolTip(device.label() + u'\n' + device.platform));
            item->setCheckState(Qt::Checked);
            // Every verdict and speed-up rests on the reference.
            if (device.type == DeviceType::Reference) {
                item->setFlags(Qt::ItemIsEnabled);
            }
            devices_->addItem(item);
        }
        devices_->setFixedHeight(std::min(devices_->count(), 8) * devices_->sizeHintForRow(0) + 6);
        followSettings();
    }

    std::vector<DeviceInfo> tickedDevices() const {
        std::vector<DeviceInfo> ticked;
        for (int index = 0; const DeviceInfo& device : session_.devices.list().devices) {
            if (const auto* item = devices_->item(index++); item->checkState() == Qt::Checked && !item->isHidden()) {
                ticked.push_back(device);
            }
        }
        return ticked;
    }

    std::size_t chosenIndex() const { return static_cast<std::size_t>(operation_->currentIndex()); }
    const Operation& chosen() const { return offered_[chosenIndex()]; }

    /// How the document in view was made, if by a user's kernel.
    const Making* kernelInView() const {
        const Document* open = session_.library.current();
        return open != nullptr && open->derivation && open->derivation->making.operation.runsCode()
                   ? &open->derivation->making
                   : nullptr;
    }

    /// Whoever comes here from writing a kernel wants to compare that one.
    void adoptKernel() {
        if (const Making* making = kernelInView()) {
            const auto own = std::ranges::find(offered_, making->operation.name, &Operation::name);
            operation_->setCurrentIndex(static_cast<int>(own - offered_.begin()));
            forms_[chosenIndex()]->setArguments(making->arguments);
        }
    }

    /// The document in view, but a kernel is compared on its input and not on its own result. Null without one.
    const Source* openImage() const {
        if (kernelInView() != nullptr && chosen().runsCode()) {
            return &*kernelInView()->inputs.front();
        }
        return session_.library.current() != nullptr ? &session_.library.current()->source : nullptr;
    }

    void followLibrary() {
        const Source* open = openImage();
        if ((open != nullptr) != onImage_->isEnabled()) {
            onImage_->setEnabled(open != nullptr);
            (open != nullptr ? onImage_ : onScenes_)->setChecked(true);
        }
        const QString name = open != nullptr ? open->planeName().translated() : QString();
        imageName_->setText(open != nullptr ? fontMetrics().elidedText(name, Qt::ElideMiddle, 200) + u'\n' +
                                                  layoutText(open->picture.image.layout())
                                            : tr("No image is open"));
        imageName_->setToolTip(plainToolTip(name));
        advise();
    }

    void followSettings() {
        for (ParameterForm* form : forms_) {
            form->setVisible(form == forms_[chosenIndex()] && form->rows()->rowCount() > 0);
        }
        for (int index = 0; const DeviceInfo& device : session_.devices.list().devices) {
            devices_->item(index++)->setHidden(chosen().runsCode() && !device.isOpenCl());
        }
        largest_->setEnabled(onScenes_->isChecked());
        results_->showProperties(tickedDevices(), defaultDevice(session_.devices.list()).reason);
        followLibrary();
    }

    void advise() {
        const Source* open = openImage();
        const QString image = open != nullptr && onImage_->isChecked()
                                  ? open->planeName().translated()
                                  : tr("generated scenes up to %1").arg(largest_->currentText());
        QStringList lines{tr("Press Compare to time “%1” on %2.").arg(chosen().title, image) + u'\n' +
                          (chosen().runsCode() ? tr("Each ticked device is checked against the first of them.")
                                               : tr("Each ticked device is checked against the reference."))};
        if (open == nullptr) {
            lines << tr("To compare on an image of your own, open it first.");
        }
        if (const Message& problem = session_.devices.list().openClProblem; !problem.isEmpty()) {
            lines << problem.translated();
        }
        results_->setAdvice(lines.join("\n\n"));
    }

    /// Throws InputError.
    ComparisonPlan plan() const {
        ComparisonPlan plan{.devices = tickedDevices(),
                            .arguments = forms_[chosenIndex()]->arguments(),
                            .withCrops = true,
                            .repeats = repeats_->value()};
        if (chosenIndex() + 1 < offered_.size()) {
            plan.operations = {chosen()};
        }
        plan.sizes.resize(static_cast<std::size_t>(largest_->currentIndex()) + 1);
        if (onImage_->isChecked()) {
            plan.picture = openImage()->picture;
            plan.imageName = openImage()->planeName().english();
        }
        return plan;
    }

    void run() {
        const ComparisonPlan wanted = plan();
        if (std::ranges::none_of(wanted.devices, &DeviceInfo::isOpenCl) && chosen().runsCode()) {
            throw InputError(Tr::bilingual("A kernel needs an OpenCL device, and there is none to compare."));
        }
        complete_ = false;
        present({}, State::Running);
        job_.start([this, wanted](const JobContext& context) {
            const auto grown = [&](const Comparison& sofar) {
                context.post([this, sofar] { present(sofar, State::Running); });
            };
            compareDevices(wanted, grown, context.progress());
            context.post([this] { complete_ = true; });
        });
    }

    void present(const Comparison& comparison, State state) {
        results_->present(comparison, state);
        save_->setEnabled(!comparison.runs.empty());
    }

    void loadBaseline(const Path& path) {
        if (const auto failure = failureOf(path, [&] { results_->setBaseline(loadComparison(path)); })) {
            Q_EMIT session_.problem(failure->message.translated());
            return;
        }
        const QString date = QLocale().toString(results_->view().baseline->date.toLocalTime(), QLocale::ShortFormat);
        baseline_->setText(tr("Baseline: %2, of %1").arg(date, displayText(path.filename())));
        baseline_->show();
        save_->setEnabled(!results_->view().comparison.runs.empty());
    }

    Session& session_;
    Job job_;
    bool complete_ = true;
    std::vector<Operation> offered_ = offeredWork();

    QComboBox* operation_ = operationBox("compare", offered_);
    std::vector<ParameterForm*> forms_;
    QRadioButton* onImage_ = new QRadioButton(tr("The open image"));
    QLabel* imageName_ = plainLabel("compare/image", false);
    QRadioButton* onScenes_ = new QRadioButton(tr("Generated scenes, up to"));
    QComboBox* largest_ = nullptr;
    QListWidget* devices_ = new QListWidget;
    QSpinBox* repeats_ = new QSpinBox;
    QPushButton* save_ = new QPushButton(tr("Save Report…"));
    QLabel* baseline_ = plainLabel("compare/baseline");
    ComparisonPanel* results_ = new ComparisonPanel;
};

} // namespace

QWidget* comparePage(Session& session) {
    return new ComparePage(session);
}

} // namespace pixelscope
