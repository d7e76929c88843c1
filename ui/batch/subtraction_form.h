#pragma once

#include "ui/batch/batch_form.h"

class QCheckBox;
class QDoubleSpinBox;

namespace pixelscope {

class MethodForm;
class PathField;

/// Each image minus its coarse version, its partner in another folder, or one file.
class SubtractionForm : public BatchForm {
    Q_OBJECT

public:
    SubtractionForm();

    QString title() const override { return tr("Subtraction"); }
    QStringList headings() const override;
    QByteArray csvHeader() const override;
    Work workOn(const Path& folder) const override;

private:
    PathField* coarse_;
    PathField* output_;
    MethodForm* method_ = nullptr;
    QDoubleSpinBox* limit_;
    QCheckBox* ssim_;
    QCheckBox* overwrite_;
};

} // namespace pixelscope
