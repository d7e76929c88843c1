#include "ui/widgets/value_sliders.h"

#include "ui/widgets/controls.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSlider>

#include <cmath>

namespace pixelscope {

ValueSliders::ValueSliders(const QString& key) : rows_(new QFormLayout) {
    setObjectName(key);
    rows_->setSpacing(5);
    rows_->setRowWrapPolicy(QFormLayout::WrapLongRows);
    setContents(this, rows_);
}

void ValueSliders::follow(const KernelCode& code) {
    std::vector<DeclaredValue> declared = declared_;
    failureOf({}, [&] { declared = UserKernel(code).values(); });
    if (declared == declared_) {
        return;
    }
    while (rows_->rowCount() > 0) {
        rows_->removeRow(0);
    }
    NamedNumbers values;
    for (const DeclaredValue& one : declared) {
        values[one.name] = std::ranges::count(declared_, one) > 0 ? values_[one.name] : one.byDefault;
        addRow(one);
    }
    declared_ = declared;
    setValues(values);
}

void ValueSliders::setValues(const NamedNumbers& values) {
    values_.clear();
    for (const DeclaredValue& one : declared_) {
        values_[one.name] = std::clamp(values.value(one.name, one.byDefault), one.least, one.greatest);
    }
    Q_EMIT changed();
}

void ValueSliders::addRow(const DeclaredValue& declared) {
    // From 100 to 1,000 steps, each a round number.
    const double range = declared.greatest - declared.least;
    const double step = range > 0 ? std::pow(10, std::floor(std::log10(range)) - 2) : 1;
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(objectName() + u'/' + declared.name);
    slider->setAccessibleName(declared.name);
    slider->setToolTip(plainToolTip(declared.description));
    slider->setMinimumWidth(80);
    slider->setRange(0, static_cast<int>(std::ceil(range / step - 1e-6)));
    const auto set = [this, name = declared.name](double value) {
        NamedNumbers values = values_;
        values[name] = value;
        setValues(values);
    };
    QLineEdit* number =
        numberField(slider->objectName() + "/number", declared.name, [this, set](std::optional<double> typed) {
            if (typed) {
                set(*typed);
                Q_EMIT edited();
            }
        });
    number->setMaximumWidth(fontMetrics().horizontalAdvance("0000000"));
    connect(slider, &QSlider::valueChanged, this, [=, this](int place) {
        set(QString::number((declared.least / step + place) * step, 'g', 9).toDouble());
        Q_EMIT slider->isSliderDown() ? dragged() : edited();
    });
    connect(slider, &QSlider::sliderReleased, this, &ValueSliders::edited);
    connect(this, &ValueSliders::changed, slider, [=, this] {
        const QSignalBlocker notTheUser(slider);
        slider->setValue(qRound((values_[declared.name] - declared.least) / step));
        number->setText(QString::number(values_[declared.name], 'g', 9));
        number->setCursorPosition(0);
    });
    rows_->addRow(declared.name, row({slider, number}));
}

} // namespace pixelscope
