#include "ui/batch/batch_page.h"

#include "core/batch/folders.h"
#include "core/report/histogram_report.h"
#include "core/report/json.h"
#include "core/report/subtraction_report.h"
#include "ui/batch/path_field.h"
#include "ui/subtraction/method_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/remember.h"
#include "ui/widgets/text_table.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>

namespace pixelscope {

BatchPage::BatchPage(Session& session)
    : session_(session), job_(session.activity, tr("Batch")),
      operation_(comboBox(tr("Operation"), {tr("Subtraction"), tr("Histogram")})),
      fine_(new PathField("batch/fine", tr("Folder of images"), tr("Folder of images"))),
      table_(new TextTable("batch/table", tr("Results"), TextTable::Fit::Scrolling)),
      summary_(plainLabel("batch/summary")) {
    QWidget* subtractionForm = makeSubtractionForm();
    connect(operation_, &QComboBox::currentIndexChanged, this,
            [subtractionForm](int index) { subtractionForm->setEnabled(index == 0); });
    remember(operation_, "batch/operation");
    auto* start = new QPushButton(tr("Run"));
    start->setObjectName("batch/run");
    connect(start, &QPushButton::clicked, this, [this] { job_.busy() ? job_.cancel() : run(); });
    connect(&job_, &Job::busyChanged, start, [start](bool busy) { start->setText(busy ? tr("Cancel") : tr("Run")); });
    connect(&job_, &Job::busyChanged, table_, &TextTable::fitColumns);
    connect(&job_, &Job::redoWanted, this, &BatchPage::run);
    auto* save = new QPushButton(tr("Save Results…"));
    save_ = save;
    save->setObjectName("batch/save");
    connect(save, &QPushButton::clicked, this, [this] {
        askAndExport(
            this, "results",
            {{{"CSV", {"csv"}}, [this] { return csv_; }},
             {{"JSON", {"json"}}, [this] { return toJsonText({{"results", json_}, {"unpaired", unpaired_}}); }}},
            [this](const QString& text) { Q_EMIT session_.problem(text); });
    });

    QWidget* controls = holding(
        column({headingLabel(tr("Batch")), operation_, fine_, subtractionForm, start, save, summary_, Stretch()}));
    controls->setFixedWidth(std::max(350, controls->minimumSizeHint().width()));
    setLayout(row({controls, table_}));
    layout()->setContentsMargins(0, 6, 6, 6);
    begin(subtractionHeadings(), {});
    summary_->setText(tr("Two folders are paired by file name, without the extension."));
}

QWidget* BatchPage::makeSubtractionForm() {
    auto* form = new QFormLayout;
    form->setSpacing(5);
    form->addRow(tr("Coarse"), coarse_ = new PathField("batch/coarse", tr("Coarse"), tr("Derive from fine"), true));
    form->addRow(tr("Output"), output_ = new PathField("batch/output", tr("Output"), tr("None: metrics only")));
    method_ = new MethodForm(form, "batch", this);
    limit_ = new QDoubleSpinBox;
    limit_->setObjectName("batch/limit");
    limit_->setAccessibleName(tr("Fail above"));
    limit_->setDecimals(3);
    limit_->setRange(-1, 65535);
    limit_->setValue(-1);
    limit_->setSpecialValueText(tr("No limit"));
    form->addRow(tr("Fail above"), limit_);
    form->addRow(ssim_ = new QCheckBox("SSIM"));
    remember(ssim_, "batch/ssim");
    form->addRow(overwrite_ = new QCheckBox(tr("Replace existing outputs")));
    return holding(form, 0);
}

void BatchPage::run() {
    if (const auto folder = fine_->path()) {
        operation_->currentIndex() == 0 ? runSubtractions(*folder) : runHistograms(*folder);
    } else {
        Q_EMIT session_.problem(tr("Choose a folder of images first."));
    }
}

void BatchPage::runSubtractions(const Path& folder) {
    SubtractionRequest request{
        folder, coarse_->path(), output_->path(), method_->options(), {.ssim = ssim_->isChecked()}};
    request.overwrite = overwrite_->isChecked();
    request.failAbove = limit_->value() >= 0 ? std::optional(limit_->value()) : std::nullopt;
    begin(subtractionHeadings(), subtractionCsvHeader());
    job_.start([this, request, lane = session_.devices.lane()](const JobContext& context) {
        imagesIn(request.fine); // a single file would take the output folder for a file's name
        const SubtractionBatch batch(request);
        for (const SubtractionRecord& record : batch.unpaired()) {
            context.post([this, record] {
                unpaired_ << displayText(record.fine);
                addRow({summaryRow(record), csvLines(record), {}, true});
            });
        }
        lane->use([&](Backend& backend) {
            batch.run(
                backend,
                [&](const SubtractionRecord& record) {
                    const Row row{summaryRow(record), csvLines(record), toJson(record),
                                  record.failure || record.passed == false};
                    context.post([this, row] { addRow(row); });
                },
                context.progress());
        });
    });
}

void BatchPage::runHistograms(const Path& folder) {
    begin(histogramHeadings(), csvHeader(HistogramCsv::PerChannel));
    job_.start([this, folder, lane = session_.devices.lane()](const JobContext& context) {
        lane->use([&](Backend& backend) {
            HistogramBatch{imagesIn(folder)}.run(
                backend,
                [&](HistogramRecord record) {
                    // Statistics only: the counts of a thousand 16-bit files would fill the memory.
                    for (ChannelHistogram& channel : record.histogram.channels) {
                        channel.bins.counts = {};
                    }
                    const Row row{summaryRow(record), csvLines(record, HistogramCsv::PerChannel), toJson(record),
                                  record.failure.has_value()};
                    context.post([this, row] { addRow(row); });
                },
                context.progress());
        });
    });
}

void BatchPage::begin(const QStringList& headings, const QByteArray& csvHeader) {
    table_->setTable({headings});
    csv_ = csvHeader;
    json_ = unpaired_ = {};
    amiss_ = 0;
    summary_->clear();
    save_->setEnabled(false);
}

void BatchPage::addRow(const Row& row) {
    table_->appendRow(row.cells);
    csv_ += row.csv;
    if (!row.json.isEmpty()) {
        json_ << row.json;
    }
    if (row.amiss) {
        ++amiss_;
        table_->emphasiseRow(table_->rowCount() - 1);
    }
    summary_->setText(tr("%n file(s)", nullptr, table_->rowCount()) +
                      (amiss_ > 0 ? ", " + tr("%n with a problem", nullptr, amiss_) : QString()));
    save_->setEnabled(true);
}

} // namespace pixelscope
