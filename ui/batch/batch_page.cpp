#include "ui/batch/batch_page.h"

#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_form.h"
#include "ui/widgets/text_table.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QTemporaryFile>

namespace pixelscope {

/// A batch's CSV and JSON so far, for any thread. The JSON waits in a temporary file, because the counts of a thousand
/// 16-bit images would fill the memory.
class BatchPage::Log {
public:
    Log(const BatchRequest& request, Messages notices)
        : operation_(request.operation), notices_(std::move(notices)),
          csv_(csvHeader(csvColumns(operation_, request.arguments))) {}

    void add(const Record& record) {
        const std::scoped_lock lock(mutex_);
        csv_ += csvLines(operation_, record);
        if (record.unpaired) {
            unpaired_ << displayText(record.file());
        } else if (fileProblem_.isEmpty()) {
            try {
                appendTo(resultsFile_, results_.next(toJson(operation_, record)));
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
        text += results_.end({{"notices", QJsonArray::fromStringList(english(notices_))}, {"unpaired", unpaired_}});
        return text;
    }

private:
    Operation operation_;
    Messages notices_;
    std::mutex mutex_;
    QByteArray csv_;
    ResultsJson results_;
    QTemporaryFile resultsFile_;
    QJsonArray unpaired_;
    Message fileProblem_;
};

BatchPage::BatchPage(Session& session)
    : session_(session), job_(session.activity, tr("Batch")), chooser_(operationBox("batch", operations_)),
      folder_(new PathField("batch/fine", tr("Folder of images"), tr("Folder of images"))),
      table_(new TextTable("batch/table", tr("Results"), TextTable::Fit::Scrolling)),
      summary_(plainLabel("batch/summary")), notices_(plainLabel("batch/notices")),
      save_(new QPushButton(tr("Save Results…"))) {
    QBoxLayout* options = column({});
    for (const Operation& operation : operations_) {
        options->addWidget(forms_.emplace_back(makeForm(operation)).parameters);
    }
    showChosenForm(); // before the layout is measured, which would keep the height of all forms together
    const auto start = [this] { session_.attempt([&] { run(request()); }); };
    QWidget* controls =
        holding(column({headingLabel(tr("Batch")), chooser_, folder_, options,
                        runButton("batch/run", tr("Run"), job_, start), save_, summary_, notices_, Stretch()}));
    controls->setFixedWidth(std::max(350, controls->minimumSizeHint().width()));
    setContents(this, row({controls, table_}), {0, 6, 6, 6});

    save_->setObjectName("batch/save");
    save_->setEnabled(false);
    connect(save_, &QPushButton::clicked, this, [this] { saveResults(); });
    job_.setMustFinish();
    connect(&job_, &Job::busyChanged, table_, &TextTable::fitColumns);
    connect(&job_, &Job::redoWanted, this, start);
    connect(chooser_, &QComboBox::currentIndexChanged, this, &BatchPage::showChosenForm);
}

BatchPage::Form BatchPage::makeForm(const Operation& operation) const {
    const auto shown = [](const Parameter& parameter) { return parameter.role != Parameter::Role::BriefCsv; };
    Form form{new ParameterForm("batch", operation, shown), {folder_}};
    QFormLayout* rows = form.parameters->rows();
    int place = 0;
    for (const Input& input : std::span(operation.inputs).subspan(1)) {
        form.inputs.push_back(
            new PathField(controlKey("batch", operation, input.name), input.title, input.absentTitle, true));
        rows->insertRow(place++, input.title, form.inputs.back());
    }
    if (operation.making) {
        form.output = new PathField(controlKey("batch", operation, "output"), tr("Output"),
                                    operation.making->optional ? tr("None: metrics only") : QString());
        form.overwrite = new QCheckBox(tr("Replace existing outputs"));
        rows->insertRow(place, tr("Output"), form.output);
        rows->addRow(QString(), form.overwrite);
    }
    if (form.inputs.size() > 1) {
        QLabel* hint = textLabel("batch/hint", tr("Two folders are paired by file name, without the extension."));
        hint->setForegroundRole(QPalette::PlaceholderText);
        rows->addRow(hint);
    }
    return form;
}

void BatchPage::showChosenForm() {
    const auto chosen = static_cast<std::size_t>(chooser_->currentIndex());
    for (const Form& form : forms_) {
        form.parameters->setVisible(&form == &forms_[chosen]);
    }
    if (!log_) {
        table_->setTable({summaryHeadings(operations_[chosen])});
    }
}

BatchRequest BatchPage::request() const {
    const auto chosen = static_cast<std::size_t>(chooser_->currentIndex());
    const Operation& operation = operations_[chosen];
    const Form& form = forms_[chosen];
    const auto pathIn = [](const PathField* field, bool required) {
        if (required && !field->path()) {
            throw InputError(Tr::bilingual("Fill in “%1” first.").arg(field->focusProxy()->accessibleName()));
        }
        return field->path();
    };
    BatchRequest request{.operation = operation, .inputs = {}, .arguments = form.parameters->arguments()};
    for (std::size_t index = 0; index < form.inputs.size(); ++index) {
        request.inputs.push_back(pathIn(form.inputs[index], operation.inputs[index].isRequired()));
    }
    for (const Parameter& parameter : operation.parameters) {
        if (parameter.role == Parameter::Role::BriefCsv) {
            request.arguments.set(parameter.name, true);
        }
    }
    if (operation.making) {
        request.output = pathIn(form.output, !operation.making->optional);
        request.overwrite = form.overwrite->isChecked();
    }
    return request;
}

void BatchPage::run(const BatchRequest& request) {
    job_.start([this, request, device = session_.devices.device()](const JobContext& context) {
        imagesIn(*request.inputs.front()); // throws for anything but a folder of images
        const Batch batch(request);
        const auto log = std::make_shared<Log>(request, batch.notices());
        std::optional<Message> deviceFailure;
        const auto add = [&](const Record& record) {
            log->add(record); // here, because posted steps keep what they hold until the job ends
            context.post([this, cells = summaryRow(request.operation, record),
                          amiss = record.failure || record.failsCheck()] { addRow(cells, amiss); });
            if (record.failure && record.failure->ofDevice && !deviceFailure) {
                deviceFailure = record.failure->message;
            }
        };
        // The last table stays until this batch has a result.
        bool started = false;
        const auto deliver = [&](const Record& record) {
            if (!std::exchange(started, true)) {
                context.post([this, log, headings = summaryHeadings(request.operation), notices = batch.notices()] {
                    log_ = log;
                    amiss_ = 0;
                    table_->setTable({headings});
                    notices_->setText(translated(notices).join(u'\n'));
                });
                std::ranges::for_each(batch.unpaired(), add);
            }
            add(record);
        };
        batch.run(*device, deliver, context.progress());
        if (deviceFailure) {
            throw DeviceError(*deviceFailure);
        }
    });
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
