#include "ui/batch/histogram_form.h"

#include "core/batch/folders.h"
#include "core/report/histogram_report.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>

namespace pixelscope {

HistogramForm::HistogramForm() : luma_(new QCheckBox(titleOf(Channel::Luma))) {
    remember(luma_, "batch/luma");
    setContents(this, column({luma_}));
}

QStringList HistogramForm::headings() const {
    return histogramHeadings();
}

QByteArray HistogramForm::csvHeader() const {
    return pixelscope::csvHeader(HistogramCsv::PerChannel);
}

BatchForm::Work HistogramForm::workOn(const Path& folder) const {
    return [folder, luma = luma_->isChecked()](Lane& lane, const Deliver& deliver, const Progress& progress) {
        const HistogramBatch batch{imagesIn(folder), {.luma = luma}};
        const auto deliverRecord = [&](const HistogramRecord& record) {
            deliver({summaryRow(record), csvLines(record, HistogramCsv::PerChannel), toJson(record),
                     record.failure.has_value()});
        };
        lane.use([&](Backend& backend) { batch.run(backend, deliverRecord, progress); });
    };
}

} // namespace pixelscope
