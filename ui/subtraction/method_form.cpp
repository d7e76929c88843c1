#include "ui/subtraction/method_form.h"

#include "core/ops/scale.h"
#include "ui/widgets/controls.h"

#include <QFormLayout>
#include <QSpinBox>

namespace pixelscope {

MethodForm::MethodForm(QFormLayout* form, const QString& key, QObject* parent)
    : QObject(parent), scale_(new QSpinBox), upsample_(comboBox(tr("Upsampling"))), mode_(comboBox(tr("Mode"))) {
    scale_->setRange(0, maxScale);
    scale_->setKeyboardTracking(false);
    scale_->setAccessibleName(tr("Scale"));
    showAutomaticScale({});
    upsample_->addItems({tr("Nearest"), tr("Bilinear"), tr("Bicubic")});
    mode_->addItems({tr("Clamp at zero"), tr("Absolute"), tr("Offset to mid-grey"), tr("Signed (float)")});
    remember(scale_, key + "/scale");
    remember(upsample_, key + "/upsample");
    remember(mode_, key + "/mode");
    form->addRow(tr("Scale"), scale_);
    form->addRow(tr("Upsampling"), upsample_);
    form->addRow(tr("Mode"), mode_);
    connect(scale_, &QSpinBox::valueChanged, this, &MethodForm::edited);
    connect(upsample_, &QComboBox::activated, this, &MethodForm::edited);
    connect(mode_, &QComboBox::activated, this, &MethodForm::edited);
}

SubtractionOptions MethodForm::options() const {
    return {scale_->value() > 0 ? std::optional(scale_->value()) : std::nullopt,
            static_cast<Upsample>(upsample_->currentIndex()), static_cast<Mode>(mode_->currentIndex())};
}

void MethodForm::setOptions(const SubtractionOptions& options) {
    const QSignalBlocker notTheUser(this);
    scale_->setValue(options.scale.value_or(0));
    upsample_->setCurrentIndex(static_cast<int>(options.upsample));
    mode_->setCurrentIndex(static_cast<int>(options.mode));
}

void MethodForm::showAutomaticScale(std::optional<int> scale) {
    scale_->setSpecialValueText(tr("Auto") + (scale ? QStringLiteral(" (%1)").arg(*scale) : QString()));
}

} // namespace pixelscope
