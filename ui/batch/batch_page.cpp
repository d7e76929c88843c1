#include "ui/batch/batch_page.h"

#include "ui/session/exporting.h"
#include "ui/widgets/code_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_form.h"
#include "ui/widgets/path_field.h"
#include "ui/widgets/settings.h"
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

BatchPage::BatchPage(Session& session, Files& files)
    : session_(session), job_(session.activity, tr("Batch")), chooser_(operationBox("batch", operations_)),
      folder_(new PathField("batch/fine", tr("Folder of images"), tr("Folder of images"))),
      steps_(plainLabel("batch/steps")), allPages_(new QCheckBox(tr("Whole stacks"))),
      allBands_(new QCheckBox(tr("All bands"))),
      table_(new TextTable("batch/table", tr("Results"), TextTable::Fit::Scrolling)),
      summary_(plainLabel("batch/summary")), notices_(plainLabel("batch/notices")),
      save_(new QPushButton(tr("Save Results…"))) {
    QBoxLayout* options = column({});
    for (const Operation& operation : operations_) {
        options->addWidget(forms_.emplace_back(makeForm(operation)).parameters);
    }
    options->addWidget(forms_.emplace_back(makeRecipeForm()).parameters);
    options->addLayout(row({allPages_, allBands_, Stretch()}));
    chooser_->addItem(recipeFormat().name, "recipe");
    remember(allPages_, "batch/all-pages");
    remember(allBands_, "batch/all-bands");
    showChosenForm(); // before the layout is measured, which would keep the height of all forms together
    const auto start = [this] { session_.attempt([&] { run(request()); }); };
    QWidget* controls = scrolling(
        holding(column({headingLabel(tr("Batch")), chooser_, folder_, options,
                        runButton("batch/run", tr("Run"), job_, start), save_, summary_, notices_, Stretch()})));
    controls->setFixedWidth(std::max(350, controls->minimumSizeHint().width()));
    setContents(this, row({controls, table_}), {0, 6, 6, 6});

    table_->setPlaceholder(tr("Choose an operation and a folder of images, and press Run."));
    for (PathField* field : findChildren<PathField*>()) {
        field->remember();
    }
    save_->setObjectName("batch/save");
    save_->setEnabled(false);
    connect(save_, &QPushButton::clicked, this, [this] { saveResults({}); });
    job_.setMustFinish();
    connect(&job_, &Job::busyChanged, table_, &TextTable::fitColumns);
    connect(&job_, &Job::redoWanted, this, start);
    connect(chooser_, &QComboBox::currentIndexChanged, this, &BatchPage::showChosenForm);
    connect(table_, &QTableWidget::cellActivated, this, [this, &files](int row) {
        const auto& [path, page] = rowFiles_.at(static_cast<std::size_t>(row));
        files.openAt(path, page);
    });
    connect(&session, &Session::batchWanted, this, [this](const Recipe& recipe, const Source& origin) {
        setRecipe(recipe);
        allPages_->setChecked(origin.planes != nullptr);
        allBands_->setChecked(origin.ofBands);
        if (origin.path && (!folder_->path() || folder_->isFromEarlierRun())) {
            folder_->setPath(origin.path->parent_path());
        }
    });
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
    if (operation.inputsUsed) {
        const auto showUsed = [form, rows, inputsUsed = operation.inputsUsed] {
            failureOf({}, [&] {
                const std::size_t used = inputsUsed(form.parameters->arguments());
                for (std::size_t index = 1; index < form.inputs.size(); ++index) {
                    rows->setRowVisible(form.inputs[index], index < used);
                }
            });
        };
        showUsed();
        connect(form.parameters->findChild<CodeField*>(), &CodeField::changed, rows, showUsed);
    }
    if (operation.making) {
        addOutputRows(form, operation, place);
    }
    if (form.inputs.size() > 1) {
        QLabel* hint = textLabel("batch/hint", tr("Two folders are paired by file name, without the extension."));
        hint->setForegroundRole(QPalette::PlaceholderText);
        rows->addRow(hint);
    }
    return form;
}

void BatchPage::addOutputRows(Form& form, const Operation& operation, int place) const {
    form.output = new PathField(controlKey("batch", operation, "output"), tr("Output"),
                                !operation.making || operation.making->optional ? tr("None: metrics only") : QString());
    form.overwrite = new QCheckBox(tr("Replace existing outputs"));
    form.parameters->rows()->insertRow(place, tr("Output"), form.output);
    form.parameters->rows()->addRow(QString(), form.overwrite);
}

BatchPage::Form BatchPage::makeRecipeForm() {
    Operation none;
    none.name = "recipe";
    Form form{new ParameterForm("batch", none, {}), {folder_}};
    QAction* open = makeAction(this, tr("Open a Recipe…"), {}, {}, [this] {
        askForFile(this, recipeFormat(), [this](const Path& path) {
            Q_EMIT session_.attempted();
            session_.activity.run(tr("Opening"), [this, path](const JobContext& context) {
                context.post([this, recipe = loadRecipe(path)] {
                    askToRunCode(this, codeIn(recipe), [this, recipe] { setRecipe(recipe); });
                });
            });
        });
    });
    steps_->setText(tr("Open a recipe, or send the steps of a result here from the Filter menu."));
    form.parameters->rows()->addRow(steps_);
    form.parameters->rows()->addRow(pushButton(open));
    addOutputRows(form, none, 2);
    return form;
}

void BatchPage::setRecipe(const Recipe& recipe) {
    recipe_ = recipe;
    QStringList lines;
    for (const RecipeStep& step : recipe) {
        QStringList details{step.operation.methodText(step.arguments)};
        for (const std::optional<Path>& input : step.inputs) {
            details << (input ? displayText(input->filename()) : QString());
        }
        if (const std::optional<Shapes> shapes = step.arguments.get<Shapes>("shapes")) {
            details << tr("%n shape(s)", nullptr, static_cast<int>(shapes->size()));
        }
        details.removeAll(QString());
        lines << QString::number(lines.size() + 1) + ". " + step.operation.title +
                     (details.isEmpty() ? "" : ": " + details.join(", "));
    }
    steps_->setText(lines.join(u'\n'));
    chooser_->setCurrentIndex(chooser_->count() - 1);
    showChosenForm();
}

void BatchPage::showChosenForm() {
    const auto chosen = static_cast<std::size_t>(chooser_->currentIndex());
    for (const Form& form : forms_) {
        form.parameters->setVisible(&form == &forms_[chosen]);
    }
    if (!log_) {
        table_->setTable(chosen < operations_.size() ? Table{summaryHeadings(operations_[chosen])}
                         : !recipe_.empty()          ? Table{summaryHeadings(recipe_.back().operation)}
                                                     : Table());
    }
}

BatchRequest BatchPage::request() const {
    const auto chosen = static_cast<std::size_t>(chooser_->currentIndex());
    const bool ofRecipe = chosen == operations_.size();
    if (ofRecipe && recipe_.empty()) {
        throw InputError(Message(steps_->text()));
    }
    const Operation& operation = ofRecipe ? recipe_.back().operation : operations_[chosen];
    const Form& form = forms_[chosen];
    const auto pathIn = [](const PathField* field, bool required) {
        if (required && !field->path()) {
            throw InputError(Tr::bilingual("Fill in “%1” first.").arg(field->focusProxy()->accessibleName()));
        }
        return field->path();
    };
    BatchRequest request = requestFor(ofRecipe ? recipe_ : Recipe{{operation, {}, {}, form.parameters->arguments()}},
                                      *pathIn(folder_, true));
    request.pageRange = allPages_->isChecked() ? std::optional(PageRange()) : std::nullopt;
    request.bands = allBands_->isChecked() ? Bands::All : Bands::Colours;
    request.inputs.resize(operation.inputs.size());
    for (std::size_t index = 1; index < form.inputs.size(); ++index) {
        if (!form.inputs[index]->isHidden()) {
            request.inputs[index] = pathIn(form.inputs[index], operation.inputs[index].isRequired());
        }
    }
    for (const Parameter& parameter : operation.parameters) {
        if (parameter.role == Parameter::Role::BriefCsv) {
            request.arguments.set(parameter.name, true);
        }
    }
    if (operation.making || !request.before.empty()) {
        request.output = pathIn(form.output, operation.making && !operation.making->optional);
        request.overwrite = form.overwrite->isChecked();
    }
    return request;
}

void BatchPage::run(const BatchRequest& request) {
    job_.start([this, request,
                device = session_.devices.device(!codeIn(request.steps()).empty())](const JobContext& context) {
        imagesIn(*request.inputs.front()); // throws for anything but a folder of images
        const Batch batch(request);
        const auto log = std::make_shared<Log>(request, batch.notices());
        std::optional<Message> deviceFailure;
        const auto add = [&](const Record& record) {
            log->add(record); // here, because posted steps keep what they hold until the job ends
            context.post(
                [this, cells = summaryRow(request.operation, record), amiss = record.failure || record.failsCheck(),
                 file = std::pair(record.output.value_or(record.file()), record.page)] { addRow(cells, amiss, file); });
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
                    rowFiles_.clear();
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

void BatchPage::addRow(const QStringList& cells, bool amiss, const std::pair<Path, int>& fileAndPage) {
    fileCount_ = rowFiles_.empty() ? 1 : fileCount_ + (rowFiles_.back().first != fileAndPage.first ? 1 : 0);
    rowFiles_.push_back(fileAndPage);
    table_->appendRow(cells);
    if (amiss) {
        ++amiss_;
        table_->emphasiseRow(table_->rowCount() - 1);
    }
    summary_->setText(tr("%n file(s)", nullptr, fileCount_) +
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
