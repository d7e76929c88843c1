#include "ui/batch/subtraction_form.h"

#include "core/batch/folders.h"
#include "core/report/subtraction_report.h"
#include "ui/subtraction/method_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace pixelscope {

SubtractionForm::SubtractionForm()
    : coarse_(new PathField("batch/coarse", tr("Coarse"), tr("Derive from fine"), true)),
      output_(new PathField("batch/output", tr("Output"), tr("None: metrics only"))), limit_(new QDoubleSpinBox),
      ssim_(new QCheckBox("SSIM")), overwrite_(new QCheckBox(tr("Replace existing outputs"))) {
    limit_->setObjectName("batch/limit");
    limit_->setAccessibleName(tr("Fail above"));
    limit_->setDecimals(3);
    limit_->setRange(-1, 65535);
    limit_->setValue(-1);
    limit_->setSpecialValueText(tr("No limit"));
    remember(ssim_, "batch/ssim");

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(5);
    form->addRow(tr("Coarse"), coarse_);
    form->addRow(tr("Output"), output_);
    method_ = new MethodForm(form, "batch", this);
    form->addRow(tr("Fail above"), limit_);
    form->addRow(ssim_);
    form->addRow(overwrite_);
    QLabel* hint = textLabel("batch/hint", tr("Two folders are paired by file name, without the extension."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    form->addRow(hint);
}

QStringList SubtractionForm::headings() const {
    return subtractionHeadings();
}

QByteArray SubtractionForm::csvHeader() const {
    return subtractionCsvHeader();
}

BatchForm::Work SubtractionForm::workOn(const Path& folder) const {
    SubtractionRequest request{
        folder, coarse_->path(), output_->path(), method_->options(), {.ssim = ssim_->isChecked()}};
    request.overwrite = overwrite_->isChecked();
    request.failAbove = limit_->value() >= 0 ? std::optional(limit_->value()) : std::nullopt;

    return [request](Lane& lane, const Deliver& deliver, const Progress& progress) {
        imagesIn(request.fine); // a single file would take the output folder for a file's name
        const SubtractionBatch batch(request);
        for (const SubtractionRecord& record : batch.unpaired()) {
            deliver({summaryRow(record), csvLines(record), {}, true, record.fine});
        }
        const auto deliverRecord = [&](const SubtractionRecord& record) {
            deliver({summaryRow(record), csvLines(record), toJson(record), record.failure || record.passed == false});
        };
        lane.use([&](Backend& backend) { batch.run(backend, deliverRecord, progress); });
    };
}

} // namespace pixelscope
