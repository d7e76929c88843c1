#include "ui/diff/diff_page.h"

#include "core/jobs/diff_report.h"
#include "ui/diff/inspector.h"
#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_form.h"
#include "ui/widgets/text_table.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace pixelscope {
namespace {

Operation diffForm() {
    Operation form;
    form.name = "diff";
    form.parameters = diffParameters();
    return form;
}

/// Within the folder that was named, where one was.
QString shortName(const std::optional<Path>& file, const Path& named) {
    return !file ? QString() : displayText(*file == named ? named.filename() : file->lexically_relative(named));
}

class DiffPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::DiffPage)

public:
    explicit DiffPage(Session& session)
        : session_(session), job_(session.activity, tr("Comparing")), inspector_(new Inspector(session)) {
        suffix_->setObjectName("diff/suffix");
        suffix_->setAccessibleName(tr("Suffix"));
        suffix_->setPlaceholderText(tr("None"));
        QFormLayout* rows = options_->rows();
        rows->insertRow(0, tr("Suffix"), suffix_);
        rows->addRow(tr("Mask"), mask_);
        addCandidateField();
        auto* scroller = new QScrollArea;
        scroller->setWidget(holding(column({headingLabel(tr("Reference")), reference_, headingLabel(tr("Candidates")),
                                            candidateFields_, headingLabel(tr("Options")), options_, Stretch()}),
                                    0));
        scroller->setWidgetResizable(true);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QAction* ofOpen = makeAction(this, tr("Compare the Open Images"), {}, {Qt::CTRL | Qt::Key_D},
                                     [this] { session_.attempt([this] { takeOpenImages(); }); });
        addAction(ofOpen);
        QWidget* controls = holding(column(
            {scroller, notices_, row({runButton("diff/run", tr("Compare"), job_, [this] { start(); }), save_})}));
        controls->setFixedWidth(std::max(300, scroller->widget()->minimumSizeHint().width() + 30));

        auto* results = new QSplitter(Qt::Vertical);
        results->addWidget(inspector_);
        tables_->addTab(table_, tr("Pairs"));
        tables_->setTabBarAutoHide(true);
        tables_->setTabPosition(QTabWidget::South);
        tables_->setDocumentMode(true);
        results->addWidget(tables_);
        results->setChildrenCollapsible(false);
        results->setStretchFactor(0, 1);
        results->setSizes({450, 180});
        setContents(this, row({controls, results}), {0, 6, 6, 6});
        table_->setSortable();
        means_->setSortable();
        means_->setParent(this);
        means_->hide();
        notices_->hide();
        save_->setEnabled(false);

        connect(save_, &QPushButton::clicked, this, &DiffPage::saveResults);
        connect(table_, &QTableWidget::itemSelectionChanged, this, &DiffPage::inspectSelected);
        connect(inspector_, &Inspector::ignoredChanged, this, &DiffPage::start);
        connect(&job_, &Job::redoWanted, this, &DiffPage::start);
        connect(&job_, &Job::busyChanged, this, [this](bool busy) {
            if (!busy && compared_) {
                finish();
            }
        });
        const auto enable = [ofOpen, &session] { ofOpen->setEnabled(session.library.rowCount() > 1); };
        connect(&session.library, &Library::rowsInserted, this, enable);
        connect(&session.library, &Library::rowsRemoved, this, enable);
        enable();
    }

private:
    /// There is always an empty one at the end.
    void addCandidateField() {
        auto* field = candidates_.emplace_back(new PathField("diff/candidate" + QString::number(candidates_.size() + 1),
                                                             tr("Candidates"), tr("File or folder"), true));
        candidateFields_->addWidget(field);
        connect(field, &PathField::changed, this, [this] {
            if (candidates_.back()->path()) {
                addCandidateField();
            }
        });
    }

    /// The one that shows is the reference.
    void takeOpenImages() {
        const Library& library = session_.library;
        std::vector<Path> others;
        for (const Document& document : library.documents()) {
            if (!document.source.path) {
                throw InputError(Tr::bilingual("%1 is in no file yet. Save it first.").arg(document.source.name));
            }
            if (&document != library.current()) {
                others.push_back(*document.source.path);
            }
        }
        reference_->setPath(*library.current()->source.path);
        for (std::size_t index = 0; index < candidates_.size(); ++index) {
            candidates_[index]->setPath(index < others.size() ? others[index] : Path());
        }
        start();
    }

    /// Throws InputError.
    DiffRequest request() const {
        DiffRequest request{reference_->path().value_or(Path()),
                            {},
                            {options_->arguments(), inspector_->ignored()},
                            mask_->path(),
                            suffix_->text()};
        for (const PathField* field : candidates_) {
            if (field->path()) {
                request.candidates.push_back(*field->path());
            }
        }
        if (!reference_->path() || request.candidates.empty()) {
            throw InputError(
                Tr::bilingual("Fill in “%1” first.").arg(reference_->path() ? tr("Candidates") : tr("Reference")));
        }
        return request;
    }

    void start() {
        session_.attempt([this] {
            job_.start([this, request = request(), device = session_.devices.device()](const JobContext& context) {
                const auto job = std::make_shared<const DiffJob>(request, context.progress().part(0, 0));
                context.post([this, job] { begin(job); });
                std::optional<Message> deviceFailure;
                job->run(
                    *device,
                    [&](const DiffRecord& record) {
                        context.post([this, record] { add(record); });
                        if (record.error && record.error->ofDevice) {
                            deviceFailure = record.error->message;
                        }
                    },
                    context.progress());
                context.post([this] { complete_ = true; });
                if (deviceFailure) {
                    throw DeviceError(*deviceFailure);
                }
            });
        });
    }

    void begin(const std::shared_ptr<const DiffJob>& job) {
        const QSignalBlocker notTheUser(table_);
        // The views stay while a rectangle that was drawn on them is taken into account.
        if (!compared_ || compared_->request().options.ignored == job->request().options.ignored) {
            inspector_->inspect({}, {}, 0);
        }
        compared_ = job;
        complete_ = false;
        records_.clear();
        table_->setTable(
            {QStringList{tr("Reference"), tr("Candidate"), tr("Result")} + diffHeadings(job->request().options)
             << tr("Remarks")});
        tables_->removeTab(1);
        save_->setEnabled(false);
    }

    void add(const DiffRecord& record) {
        const DiffRequest& request = compared_->request();
        const Path& named = request.candidates[record.candidateIndex];
        const Path candidate = record.candidate.value_or(named);
        const QString place = record.placeText.isEmpty() ? QString() : " [" + record.placeText + u']';
        records_.push_back(record);
        table_->appendRow(QStringList{shortName(record.reference, request.reference) + place,
                                      displayText(candidate.lexically_relative(commonFolderOf(request.candidates))),
                                      diffVerdict(record)} +
                              diffCells(record, request.options)
                          << translated(record.reasons() + record.diff.notices).join(u' '));
    }

    static Path commonFolderOf(const std::vector<Path>& paths) {
        Path folder = (paths.front() / "").parent_path().parent_path();
        for (const Path& path : paths) {
            while (folder.has_relative_path() && std::ranges::mismatch(folder, path).in1 != folder.end()) {
                folder = folder.parent_path();
            }
        }
        return folder;
    }

    DiffSummary summary() const {
        DiffSummary summary(compared_->request());
        std::ranges::for_each(records_, std::bind_front(&DiffSummary::add, &summary));
        return summary;
    }

    void finish() {
        const DiffSummary all = summary();
        Table means = all.table();
        const Path folder = commonFolderOf(compared_->request().candidates);
        for (std::size_t index = 0; index < all.candidates().size(); ++index) {
            means[index + 1].front() = displayText(all.candidates()[index].path.lexically_relative(folder));
        }
        means_->setTable(means);
        if (complete_ && records_.size() > all.candidates().size()) {
            tables_->addTab(means_, means_->accessibleName());
        }
        QStringList notices = translated(compared_->notices() + all.notices());
        if (!complete_) {
            notices.prepend(tr("Stopped before all pairs were compared."));
        }
        notices_->setText(notices.join(u'\n'));
        notices_->setHidden(notices.isEmpty());
        save_->setEnabled(complete_);
        table_->fitColumns();
        if (!table_->selectedItems().isEmpty()) {
            inspectSelected();
        } else if (!records_.empty()) {
            // The pair that was being looked at, or else the first that has failed.
            auto wanted = std::ranges::find(records_, inspected_, &DiffRecord::name);
            wanted = wanted != records_.end() ? wanted : std::ranges::find_if(records_, [](const DiffRecord& record) {
                return !record.passed() && record.diff.scores;
            });
            table_->selectAdded(wanted != records_.end() ? static_cast<int>(wanted - records_.begin()) : 0);
        }
    }

    void inspectSelected() {
        if (table_->selectedItems().isEmpty() || table_->currentRow() < 0) {
            return;
        }
        const DiffRecord& selected = records_.at(static_cast<std::size_t>(table_->addedIndex(table_->currentRow())));
        inspected_ = selected.name();
        std::vector<DiffRecord> together;
        std::size_t chosen = 0;
        for (const DiffRecord& record : records_) {
            if (&record == &selected ||
                (record.reference && record.reference == selected.reference && record.page == selected.page)) {
                chosen = &record == &selected ? together.size() : chosen;
                together.push_back(record);
            }
        }
        inspector_->inspect(compared_, together, chosen);
    }

    void saveResults() {
        const auto csv = [records = records_] {
            QByteArray text = csvHeader(diffCsvColumns());
            for (const DiffRecord& record : records) {
                text += csvLine(record);
            }
            return text;
        };
        const auto json = [records = records_, all = summary(), notices = compared_->notices()] {
            QJsonArray results;
            QJsonArray unpaired;
            for (const DiffRecord& record : records) {
                record.isUnpaired() ? unpaired.append(record.name()) : results.append(toJson(record));
            }
            return toJsonText({{"results", results},
                               {"unpaired", unpaired},
                               {"summary", all.json()},
                               {"notices", QJsonArray::fromStringList(english(notices + all.notices()))}});
        };
        // Its pictures were not kept, so the pairs are compared again.
        const auto html = [job = compared_, device = session_.devices.device()] {
            DiffReport report(*job);
            job->run(*device, std::bind_front(&DiffReport::add, &report), {}, report.illustrator());
            return report.html();
        };
        askAndExport(
            session_, this, "diff",
            {{{"CSV", {"csv"}}, csv, true}, {{"JSON", {"json"}}, json, true}, {{"HTML", {"html"}}, html, true}});
    }

    Session& session_;
    Job job_;
    std::shared_ptr<const DiffJob> compared_;
    std::vector<DiffRecord> records_;
    bool complete_ = false;
    QString inspected_;

    Inspector* inspector_;
    PathField* reference_ = new PathField("diff/reference", tr("Reference"), tr("File or folder"), true);
    std::vector<PathField*> candidates_;
    QBoxLayout* candidateFields_ = column({});
    QLineEdit* suffix_ = new QLineEdit;
    PathField* mask_ = new PathField("diff/mask", tr("Mask"), tr("None"), true);
    ParameterForm* options_ = new ParameterForm("diff", diffForm(), [](const Parameter&) { return true; });
    QLabel* notices_ = plainLabel("diff/notices");
    QPushButton* save_ = new QPushButton(tr("Save Results…"));
    QTabWidget* tables_ = new QTabWidget;
    TextTable* table_ = new TextTable("diff/table", tr("Scores"), TextTable::Fit::Scrolling);
    TextTable* means_ = new TextTable("diff/means", tr("Means of each candidate"), TextTable::Fit::Scrolling);
};

} // namespace

QWidget* diffPage(Session& session) {
    return new DiffPage(session);
}

} // namespace pixelscope
