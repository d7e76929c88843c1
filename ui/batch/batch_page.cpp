#include "ui/batch/batch_page.h"

#include "core/report/json.h"
#include "ui/batch/histogram_form.h"
#include "ui/batch/subtraction_form.h"
#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"

#include <QJsonArray>
#include <QTemporaryFile>

namespace pixelscope {
namespace {

/// The choice is stored by position, so a new one goes at the end.
std::vector<BatchForm*> batchForms() {
    return {new SubtractionForm, new HistogramForm};
}

} // namespace

/// A batch's CSV and JSON so far, for any thread. The JSON waits in a temporary file, because the counts of a thousand
/// 16-bit images would fill the memory.
class BatchPage::Log {
public:
    explicit Log(QByteArray csvHeader) : csv_(std::move(csvHeader)) {}

    void add(const BatchRow& row) {
        const std::scoped_lock lock(mutex_);
        csv_ += row.csv;
        if (row.unpaired) {
            unpaired_ << displayText(*row.unpaired);
        } else if (fileProblem_.isEmpty()) {
            try {
                appendTo(resultsFile_, results_.next(row.json));
            } catch (const InputError& error) {
                fileProblem_ = error.message();
            }
        }
    }

    QByteArray csv() {
        const std::scoped_lock lock(mutex_);
        return csv_;
    }

    /// Throws InputError if the temporary file has failed, which the batch itself outlives.
    QByteArray json() {
        const std::scoped_lock lock(mutex_);
        if (!fileProblem_.isEmpty()) {
            throw InputError(fileProblem_);
        }
        // Reading it all also returns to the end, where the next result goes.
        QByteArray text = resultsFile_.isOpen() && resultsFile_.reset() ? resultsFile_.readAll() : QByteArray();
        if (text.size() != resultsFile_.size()) {
            fileProblem_ = aboutFile(pathFromText(resultsFile_.fileName()), Message(resultsFile_.errorString()));
            throw InputError(fileProblem_);
        }
        text += results_.end({{"unpaired", unpaired_}});
        return text;
    }

private:
    std::mutex mutex_;
    QByteArray csv_;
    ResultsJson results_;
    QTemporaryFile resultsFile_;
    QJsonArray unpaired_;
    Message fileProblem_;
};

BatchPage::BatchPage(Session& session)
    : session_(session), job_(session.activity, tr("Batch")), forms_(batchForms()),
      operation_(comboBox(tr("Operation"))),
      folder_(new PathField("batch/fine", tr("Folder of images"), tr("Folder of images"))),
      table_(new TextTable("batch/table", tr("Results"), TextTable::Fit::Scrolling)),
      summary_(plainLabel("batch/summary")), save_(new QPushButton(tr("Save Results…"))) {
    QBoxLayout* options = column({});
    for (BatchForm* form : forms_) {
        operation_->addItem(form->title());
        options->addWidget(form);
    }
    QPushButton* start = runButton("batch/run", tr("Run"), job_, [this] { run(); });
    QWidget* controls =
        holding(column({headingLabel(tr("Batch")), operation_, folder_, options, start, save_, summary_, Stretch()}));
    controls->setFixedWidth(std::max(350, controls->minimumSizeHint().width()));
    setContents(this, row({controls, table_}), {0, 6, 6, 6});

    save_->setObjectName("batch/save");
    save_->setEnabled(false);
    connect(save_, &QPushButton::clicked, this, [this] { saveResults(); });
    job_.setMustFinish();
    connect(&job_, &Job::busyChanged, table_, &TextTable::fitColumns);
    connect(&job_, &Job::redoWanted, this, &BatchPage::run);
    remember(operation_, "batch/operation");
    connect(operation_, &QComboBox::currentIndexChanged, this, &BatchPage::showChosenForm);
    showChosenForm();
}

const BatchForm& BatchPage::chosenForm() const {
    return *forms_.at(static_cast<std::size_t>(operation_->currentIndex()));
}

void BatchPage::showChosenForm() {
    for (BatchForm* form : forms_) {
        form->setVisible(form == &chosenForm());
    }
    if (!log_) {
        table_->setTable({chosenForm().headings()});
    }
}

void BatchPage::run() {
    const std::optional<Path> folder = folder_->path();
    if (!folder) {
        Q_EMIT session_.problem(tr("Choose a folder of images first."));
        return;
    }
    const BatchForm& form = chosenForm();
    job_.start([this, work = form.workOn(*folder), lane = session_.devices.lane(), headings = form.headings(),
                log = std::make_shared<Log>(form.csvHeader())](const JobContext& context) {
        // The last table stays until this batch has a result. Files without a partner are known before it starts.
        std::vector<BatchRow> held;
        bool started = false;
        const auto release = [&] {
            if (!std::exchange(started, true)) {
                context.post([this, log, headings] { startTable(log, headings); });
            }
            for (const BatchRow& row : std::exchange(held, {})) {
                log->add(row); // here, because posted steps keep what they hold until the job ends
                context.post([this, cells = row.cells, amiss = row.amiss] { addRow(cells, amiss); });
            }
        };
        const auto deliver = [&](const BatchRow& row) {
            held.push_back(row);
            if (!row.unpaired) {
                release();
            }
        };
        work(*lane, deliver, context.progress());
        release();
    });
}

void BatchPage::startTable(const std::shared_ptr<Log>& log, const QStringList& headings) {
    log_ = log;
    amiss_ = 0;
    table_->setTable({headings});
}

void BatchPage::addRow(const QStringList& cells, bool amiss) {
    table_->appendRow(cells);
    if (amiss) {
        ++amiss_;
        table_->emphasiseRow(table_->rowCount() - 1);
    }
    summary_->setText(tr("%n file(s)", nullptr, table_->rowCount()) +
                      (amiss_ > 0 ? ", " + tr("%n with a problem", nullptr, amiss_) : QString()));
    save_->setEnabled(true);
    unsaved_ = true;
}

void BatchPage::saveResults(const std::function<void()>& saved) {
    askAndExport(session_, this, "results",
                 {{{"CSV", {"csv"}}, [log = log_] { return log->csv(); }, true},
                  {{"JSON", {"json"}}, [log = log_] { return log->json(); }, true}},
                 [this, saved, log = log_, rows = table_->rowCount()] {
                     unsaved_ = unsaved_ && (log != log_ || rows != table_->rowCount());
                     if (saved) {
                         saved();
                     }
                 });
}

} // namespace pixelscope
