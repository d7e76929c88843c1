#include "ui/diff/diff_page.h"

#include "core/jobs/diff_report.h"
#include "ui/diff/diff_form.h"
#include "ui/diff/inspector.h"
#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QSplitter>
#include <QTabWidget>

namespace pixelscope {
namespace {

/// Within the folder that was named, where one was.
QString shortName(const std::optional<Path>& file, const Path& named) {
    return !file ? QString() : displayText(*file == named ? named.filename() : file->lexically_relative(named));
}

class DiffPage : public TablePage {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::DiffPage)

public:
    explicit DiffPage(Session& session)
        : session_(session), job_(session.activity, tr("Comparing")), inspector_(new Inspector(session)) {
        QAction* ofOpen = makeAction(this, tr("Compare the Open Images"), {}, {Qt::CTRL | Qt::Key_D}, [this] {
            session_.attempt([this] {
                form_->takeOpenImages(session_.library);
                start();
            });
        });
        addAction(ofOpen);
        QWidget* controls =
            holding(column({form_, verdict_, notices_,
                            row({runButton("diff/run", tr("Compare"), job_, [this] { start(); }), save_})}));
        controls->setFixedWidth(form_->width() + 12);
        QFont bold = font();
        bold.setBold(true);
        verdict_->setFont(bold);

        tables_->addTab(table_, tr("Pairs"));
        tables_->setTabBarAutoHide(true);
        tables_->setTabPosition(QTabWidget::South);
        tables_->setDocumentMode(true);
        auto* results = new QSplitter(Qt::Vertical);
        results->addWidget(inspector_);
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
        showVerdict();

        connect(save_, &QPushButton::clicked, this, [this] { saveResults({}); });
        connect(form_, &DiffForm::changed, this, &DiffPage::showVerdict);
        connect(table_, &QTableWidget::itemSelectionChanged, this, &DiffPage::inspectSelected);
        connect(inspector_, &Inspector::ignoreWanted, this, [this](std::optional<Region> region) {
            region ? form_->addIgnored(*region) : form_->clearIgnored();
            start();
        });
        connect(&job_, &Job::redoWanted, this, &DiffPage::start);
        connect(&job_, &Job::busyChanged, this, [this](bool busy) {
            if (!busy && compared_) {
                finish();
            }
            showVerdict();
        });
        const auto enable = [ofOpen, &session] { ofOpen->setEnabled(session.library.rowCount() > 1); };
        connect(&session.library, &Library::rowsInserted, this, enable);
        connect(&session.library, &Library::rowsRemoved, this, enable);
        enable();
    }

    /// A table of files is a look at them, and is soon made again. One of folders is work, as a batch's is.
    bool unsaved() const override {
        const auto liesInFolder = [this](const DiffRecord& record) {
            return record.reference && *record.reference != compared_->request().reference;
        };
        return complete_ && !saved_ && std::ranges::any_of(records_, liesInFolder);
    }

    void saveResults(const std::function<void()>& saved) override {
        askAndExport(session_, this, "diff", exports(), [this, saved, job = compared_] {
            saved_ = saved_ || job == compared_;
            if (saved) {
                saved();
            }
        });
    }

protected:
    /// Fields pass Enter on.
    void keyPressEvent(QKeyEvent* event) override {
        event->setAccepted((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
                           form_->isAncestorOf(focusWidget()));
        if (event->isAccepted()) {
            start();
        }
    }

private:
    void start() {
        session_.attempt([this] {
            job_.start(
                [this, request = form_->request(), device = session_.devices.device()](const JobContext& context) {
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
        const DiffRequest& request = job->request();
        const QStringList headings =
            QStringList{tr("Reference"), tr("Candidate"), tr("Result")} + diffHeadings(request.options)
            << tr("Remarks");
        // With other settings for the same files, the user stays where they were.
        const bool again = compared_ && compared_->request().reference == request.reference &&
                           compared_->request().candidates == request.candidates;
        const QHeaderView* header = table_->horizontalHeader();
        sortedBy_ = again && headings.size() == header->count() ? header->sortIndicatorSection() : -1;
        sortOrder_ = header->sortIndicatorOrder();
        if (!again) {
            inspected_.clear();
            inspector_->inspect({}, {}, 0);
        }
        compared_ = job;
        complete_ = false;
        saved_ = false;
        records_.clear();
        table_->setTable({headings});
        tables_->removeTab(1);
        // So that its keys do not go into a field.
        inspector_->setFocus();
        Q_EMIT session_.done({});
    }

    void add(const DiffRecord& record) {
        const DiffRequest& request = compared_->request();
        const Path candidate = record.candidate.value_or(request.candidates[record.candidateIndex]);
        const QString place = record.placeText.isEmpty() ? QString() : " [" + record.placeText + u']';
        records_.push_back(record);
        table_->appendRow(QStringList{shortName(record.reference, request.reference) + place,
                                      amongCandidates(candidate, request), diffVerdict(record)} +
                              diffCells(record, request.options)
                          << form_->reworded(record.reasons() + record.diff.notices).join(" · "));
        if (!record.passed()) {
            table_->emphasiseRow(table_->rowCount() - 1);
        }
    }

    DiffSummary summary() const {
        DiffSummary summary(compared_->request());
        std::ranges::for_each(records_, std::bind_front(&DiffSummary::add, &summary));
        return summary;
    }

    void showVerdict() {
        const bool shows = compared_ && !job_.busy();
        const bool current = shows && form_->asksFor(compared_->request());
        const auto failed = std::ranges::count(records_, false, &DiffRecord::passed);
        verdict_->setVisible(shows);
        verdict_->setText(!current     ? tr("The results are of other settings. Press Compare.")
                          : !complete_ ? tr("Stopped before all pairs were compared.")
                          : failed > 0 ? tr("Not passed: %1 of %2").arg(failed).arg(records_.size())
                                       : tr("All passed: %1").arg(records_.size()));
        save_->setEnabled(current && complete_);
    }

    void finish() {
        const DiffSummary all = summary();
        Table means = all.table();
        for (std::size_t index = 0; index < all.candidates().size(); ++index) {
            means[index + 1].front() = amongCandidates(all.candidates()[index].path, compared_->request());
        }
        means_->setTable(means);
        if (complete_ && records_.size() > all.candidates().size()) {
            tables_->addTab(means_, means_->accessibleName());
        }
        notices_->setText(form_->reworded(compared_->notices() + all.notices()).join(u'\n'));
        notices_->setHidden(notices_->text().isEmpty());
        table_->fitColumns();
        if (const int column = std::exchange(sortedBy_, -1); column >= 0) {
            table_->horizontalHeader()->setSortIndicator(column, sortOrder_);
        }
        if (!table_->selectedItems().isEmpty() || records_.empty()) {
            inspectSelected();
            return;
        }
        // The pair that was being looked at, or else the first that has failed.
        auto wanted = std::ranges::find(records_, inspected_, &DiffRecord::name);
        if (wanted == records_.end()) {
            wanted = std::ranges::min_element(
                records_, {}, [](const DiffRecord& record) { return std::pair(record.passed(), !record.diff.scores); });
        }
        table_->selectAdded(static_cast<int>(wanted - records_.begin()));
    }

    void inspectSelected() {
        if (table_->selectedItems().isEmpty() || table_->currentRow() < 0) {
            inspector_->inspect({}, {}, 0);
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

    std::vector<Export> exports() const {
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
        const auto html = [job = compared_, records = records_, device = session_.devices.device()] {
            DiffReport report(*job);
            std::size_t index = 0;
            const auto add = [&](const DiffRecord& record) {
                records[std::min(index++, records.size() - 1)].checkUnchanged(record.diff);
                report.add(record);
            };
            job->run(*device, add, {}, report.illustrator());
            return report.html();
        };
        return {{{"CSV", {"csv"}}, csv, true}, {{"JSON", {"json"}}, json, true}, {{"HTML", {"html"}}, html, true}};
    }

    Session& session_;
    Job job_;
    std::shared_ptr<const DiffJob> compared_;
    std::vector<DiffRecord> records_;
    bool complete_ = false;
    bool saved_ = false;
    QString inspected_;
    int sortedBy_ = -1; ///< the column, to be restored when all rows are there
    Qt::SortOrder sortOrder_ = {};

    DiffForm* form_ = new DiffForm;
    Inspector* inspector_;
    QLabel* verdict_ = plainLabel("diff/verdict");
    QLabel* notices_ = plainLabel("diff/notices");
    QPushButton* save_ = new QPushButton(tr("Save Results…"));
    QTabWidget* tables_ = new QTabWidget;
    TextTable* table_ = new TextTable("diff/table", tr("Scores"), TextTable::Fit::Scrolling);
    TextTable* means_ = new TextTable("diff/means", tr("Means of each candidate"), TextTable::Fit::Scrolling);
};

} // namespace

TablePage* diffPage(Session& session) {
    return new DiffPage(session);
}

} // namespace pixelscope
