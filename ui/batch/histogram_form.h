#pragma once

#include "ui/batch/batch_form.h"

class QCheckBox;

namespace pixelscope {

/// The histogram of each image.
class HistogramForm : public BatchForm {
    Q_OBJECT

public:
    HistogramForm();

    QString title() const override { return tr("Histogram"); }
    QStringList headings() const override;
    QByteArray csvHeader() const override;
    Work workOn(const Path& folder) const override;

private:
    QCheckBox* luma_;
};

} // namespace pixelscope
