#include "ui/compare/comparison_panel.h"

#include "core/jobs/comparison_report.h"
#include "core/jobs/comparison_verdict.h"
#include "ui/compare/output_cards.h"
#include "ui/widgets/theme.h"

namespace pixelscope {
namespace {

QLabel* asHeadline(QLabel* label) {
    QFont font = scaledFont(label->font(), 1.2);
    font.setBold(true);
    label->setFont(font);
    return label;
}

} // namespace

ComparisonPanel::ComparisonPanel() {
    operation_->setObjectName("compare/shown");
    size_->setObjectName("compare/size");
    for (QComboBox* box : {operation_, size_}) {
        box->setMinimumContentsLength(12);
        connect(box, &QComboBox::activated, this, &ComparisonPanel::presentSelection);
    }
    outputs_->setAccessibleName(tr("Outputs"));
    outputs_->setWidgetResizable(true);
    outputs_->setFrameShape(QFrame::NoFrame);
    tabs_->setObjectName("compare/tabs");
    tabs_->addTab(makeTimings(), tr("Timings"));
    tabs_->addTab(outputs_, tr("Outputs"));
    tabs_->addTab(holding(column({setUp_, whyChosen_, properties_})), tr("Properties"));
    tabs_->setCornerWidget(holding(row({operation_, size_}), 0));
    QBoxLayout* all = column({makeAnswer(), tabs_});
    all->setStretchFactor(tabs_, 1);
    setContents(this, all);
    present({}, State::Complete);
}

QWidget* ComparisonPanel::makeAnswer() {
    source_->setForegroundRole(QPalette::PlaceholderText);
    showFault_->setObjectName("compare/show-fault");
    connect(showFault_, &QPushButton::clicked, this, [this] {
        select(*lastFault());
        tabs_->setCurrentWidget(outputs_);
    });
    QBoxLayout* agreement = row({asHeadline(agreement_), showFault_});
    agreement->setStretch(0, 1);
    answer_ = holding(column({asHeadline(speed_), agreement, source_}), 4);
    answer_->layout()->setSpacing(3);
    return answer_;
}

QWidget* ComparisonPanel::makeTimings() {
    QLabel* question = asHeadline(textLabel({}, tr("Which device is fastest, and do they all agree?")));
    question->setAlignment(Qt::AlignCenter);
    advice_->setAlignment(Qt::AlignCenter);
    timings_->addWidget(holding(column({Stretch(), question, advice_, Stretch()}), 40));

    connect(runs_, &QTableWidget::currentCellChanged, this, [this](int line) {
        if (line >= 0 && line < std::ssize(view_.comparison.runs) && runs_->hasFocus()) {
            select(view_.comparison.runs[static_cast<std::size_t>(line)]);
        }
    });
    terms_->setText(tr("Median and spread, after a warm-up. Total runs from memory to memory; "
                       "resident leaves images on the device. Speed-ups are over the reference."));
    runs_->horizontalHeader()->setToolTip(plainToolTip(terms_->text()));
    terms_->setForegroundRole(QPalette::PlaceholderText);
    terms_->setFont(scaledFont(font(), 0.9));
    charts_.front()->setMinimumSize(charts_.front()->fontMetrics().averageCharWidth() * 42, 130);
    runs_->setMinimumHeight(60);
    QBoxLayout* charts = row({charts_[0], charts_[1], charts_[2]});
    QBoxLayout* results = column({operationSpeed_, charts, runs_, terms_});
    results->setStretchFactor(charts, 1);
    results->setStretchFactor(runs_, 1);
    timings_->addWidget(holding(results));
    return timings_;
}

DeviceMark ComparisonPanel::markFor(const QString& device) {
    view_.meet(device);
    return view_.markOf(device);
}

void ComparisonPanel::showProperties(const std::vector<DeviceInfo>& devices, const Message& automaticChoice) {
    whyChosen_->setText(tr("The automatic choice: %1").arg(automaticChoice.translated()) + u'\n' +
                        tr("Rows in which the OpenCL devices differ are marked."));
    const Table table = propertiesTable(devices);
    properties_->setTable(table);
    for (int column = 1; const DeviceInfo& device : devices) {
        properties_->horizontalHeaderItem(column++)->setIcon(markFor(device.id).icon());
    }
    properties_->fitColumns();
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

void ComparisonPanel::present(const Comparison& comparison, State state) {
    view_.comparison = comparison;
    state_ = state;
    const bool any = !comparison.runs.empty();
    if (!any) {
        operation_->clear();
        size_->clear();
    }
    for (const DeviceRun& run : view_.comparison.runs) {
        if (operation_->findData(run.operation) < 0) {
            operation_->addItem(workTitle(run).translated(), run.operation);
        }
        // The view moves on to each new size, unless the user has gone back to an earlier one.
        if (size_->findData(run.size) < 0) {
            const bool following = size_->currentIndex() == size_->count() - 1;
            size_->addItem(sizeText(run.size.width(), run.size.height()), run.size);
            size_->setCurrentIndex(following ? size_->count() - 1 : size_->currentIndex());
        }
        view_.meet(run.device);
    }
    operation_->setVisible(operation_->count() > 1);
    size_->setVisible(size_->count() > 1);
    tabs_->cornerWidget()->setVisible(operation_->count() > 1 || size_->count() > 1);
    timings_->setCurrentIndex(any || state == State::Running ? 1 : 0);
    if (!any && tabs_->currentWidget() == outputs_) {
        tabs_->setCurrentIndex(0);
    }
    tabs_->setTabEnabled(tabs_->indexOf(outputs_), any);
    presentAnswer();
    presentTables();
    presentSelection();
}

void ComparisonPanel::setBaseline(const Comparison& baseline) {
    view_.baseline = baseline;
    const bool alone = view_.comparison.runs.empty() && state_ != State::Running;
    present(alone ? baseline : Comparison(view_.comparison), alone ? State::Complete : state_);
}

void ComparisonPanel::presentAnswer() {
    const Comparison& comparison = view_.comparison;
    answer_->setVisible(!comparison.runs.empty() || state_ == State::Running);
    speed_->setText(state_ == State::Running ? tr("Comparing…") : speedSentence(comparison).translated());
    speed_->setVisible(!speed_->text().isEmpty());
    // A fault holds whatever follows, but agreement only at the end.
    const DeviceRun* fault = lastFault();
    agreement_->setText(fault != nullptr           ? "✗ " + agreementSentence(comparison).translated()
                        : state_ == State::Running ? tr("No differences so far.")
                                                   : agreementSentence(comparison).translated());
    QPalette colours;
    if (fault != nullptr) {
        colours.setColor(QPalette::WindowText, isDark(palette()) ? QColor(0xFF9C94) : QColor(0xB3261E));
        showFault_->setText(fault->mismatch ? tr("Show Where") : tr("Show Why"));
    }
    agreement_->setPalette(colours);
    showFault_->setVisible(fault != nullptr);
    source_->setText(sourceText());
}

QString ComparisonPanel::sourceText() const {
    const Comparison& comparison = view_.comparison;
    QStringList parts{comparison.source.isEmpty() ? tr("On generated scenes")
                      : size_->count() > 1        ? tr("On %1 and crops of its middle").arg(comparison.source)
                                                  : tr("On %1").arg(comparison.source),
                      tr("Timed runs: %1").arg(comparison.repeats),
                      QLocale().toString(comparison.date.toLocalTime(), QLocale::ShortFormat)};
    if (operation_->count() == 1) {
        parts.prepend(operation_->currentText());
    }
    if (state_ == State::Stopped) {
        parts.prepend(tr("Stopped early: this is only what had been measured"));
    }
    return comparison.runs.empty() ? QString() : parts.join(" · ");
}

QString ComparisonPanel::shownSpeedText() const {
    const QString speed = speedSentence(view_.comparison, view_.operation).translated();
    return operation_->currentText() + (speed.isEmpty() ? QString(".") : ": " + speed);
}

void ComparisonPanel::presentTables() {
    constexpr int deviceColumn = 2;
    runs_->setTable(runsTable(view_.comparison, view_.baseline));
    for (int line = 0; const DeviceRun& run : view_.comparison.runs) {
        runs_->item(line, deviceColumn)->setIcon(view_.markOf(run.device).icon());
        if (run.differsOrFailed()) {
            runs_->emphasiseRow(line);
        }
        ++line;
    }
    runs_->setColumnHidden(0, operation_->count() < 2);
    runs_->fitColumns();
    runs_->scrollToBottom();
    setUp_->setTable(setUpTable(view_.comparison, view_.baseline));
    for (int line = 0; const ComparedDevice& device : view_.comparison.devices) {
        setUp_->item(line++, 0)->setIcon(markFor(device.info.id).icon());
    }
    setUp_->setVisible(!view_.comparison.runs.empty());
}

void ComparisonPanel::presentSelection() {
    view_.operation = operation_->currentData().toString();
    view_.size = size_->currentData().toSize();
    const bool oneOfMany = operation_->count() > 1 && state_ != State::Running;
    operationSpeed_->setText(shownSpeedText());
    operationSpeed_->setVisible(oneOfMany);
    std::ranges::for_each(charts_, &Chart::refresh);
    outputs_->setWidget(outputCards(view_, devicePixelRatioF()));
}

void ComparisonPanel::select(const DeviceRun& run) {
    operation_->setCurrentIndex(operation_->findData(run.operation));
    size_->setCurrentIndex(size_->findData(run.size));
    presentSelection();
}

const DeviceRun* ComparisonPanel::lastFault() const {
    const std::vector<DeviceRun>& runs = view_.comparison.runs;
    for (const RunStatus status : {RunStatus::Different, RunStatus::Failed}) {
        if (const auto found = std::ranges::find(runs.rbegin(), runs.rend(), status, &DeviceRun::status);
            found != runs.rend()) {
            return &*found;
        }
    }
    return nullptr;
}

void ComparisonPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        presentAnswer();
        presentSelection();
    }
    QWidget::changeEvent(event);
}

void ComparisonPanel::resizeEvent(QResizeEvent* event) {
    // In a low window the table needs the room, and its headings have the same text as a tool tip.
    terms_->setVisible(height() > 520);
    QWidget::resizeEvent(event);
}

std::vector<Export> ComparisonPanel::exports() const {
    std::vector<Export> exports{
        {{"JSON", {"json"}}, [this] { return toJsonText(toJson(view_.comparison, view_.baseline)); }},
        {{"CSV", {"csv"}}, [this] { return toCsv(view_.comparison, view_.baseline); }}};
    QStringList facts{sourceText()};
    for (const ComparedDevice& device : view_.comparison.devices) {
        facts << device.info.label() + u' ' + device.info.driverVersion;
    }
    const QString caption =
        shownSpeedText() + u' ' + agreementSentence(view_.comparison).translated() + u'\n' + facts.join(" · ");
    std::ranges::copy(chartExports(charts_, caption), std::back_inserter(exports));
    return exports;
}

} // namespace pixelscope
