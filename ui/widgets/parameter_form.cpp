#include "ui/widgets/parameter_form.h"

#include "ui/widgets/code_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/value_sliders.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>
#include <QSlider>
#include <QSpinBox>

namespace pixelscope {

QString controlKey(const QString& page, const Operation& operation, const QString& name) {
    // The first release's keys do not name their operation.
    if (operation.name == "subtract" || (operation.name == "histogram" && name == "luma")) {
        return (page == "images" ? "subtraction" : page) + u'/' + name;
    }
    return page + u'/' + operation.name + u'/' + name;
}

QComboBox* operationBox(const QString& page, const std::vector<Operation>& operations) {
    const QMap<QString, QString> storedByNumber{{"subtract", "0"}, {"histogram", "1"}};
    QComboBox* box = comboBox(Tr::tr("Operation"));
    box->setObjectName(page + "/operation");
    for (const Operation& operation : operations) {
        box->addItem(operation.title, storedByNumber.value(operation.name, operation.name));
    }
    box->setCurrentIndex(std::max(0, box->findData(QSettings().value(box->objectName(), 0).toString())));
    QObject::connect(box, &QComboBox::activated, box,
                     [box] { QSettings().setValue(box->objectName(), box->currentData()); });
    return box;
}

ParameterForm::ParameterForm(const QString& page, const Operation& operation,
                             const std::function<bool(const Parameter&)>& wanted)
    : rows_(new QFormLayout) {
    rows_->setSpacing(5);
    setContents(this, rows_);
    for (const Parameter& parameter : operation.parameters) {
        if (wanted(parameter)) {
            QWidget* control = addField(parameter, controlKey(page, operation, parameter.name));
            control->setAccessibleName(parameter.title);
            // Only an image can follow a slider.
            if (const auto* number = std::get_if<Parameter::Number>(&parameter.type);
                number != nullptr && number->most && operation.making) {
                control = withSlider(static_cast<QLineEdit*>(control), *number->most);
            }
            if (parameter.title.isEmpty()) {
                rows_->addRow(control);
                continue;
            }
            rows_->addRow(std::holds_alternative<Parameter::Flag>(parameter.type) ? "" : parameter.title, control);
        }
    }
    showPlanned({});
}

QWidget* ParameterForm::addField(const Parameter& parameter, const QString& key) {
    if (std::holds_alternative<Parameter::Flag>(parameter.type)) {
        auto* box = new QCheckBox(parameter.title);
        fields_.push_back({parameter, [box] { return Value(box->isChecked()); },
                           [box](const std::optional<Value>& value) { box->setChecked(value == Value(true)); }});
        remember(box, key);
        connect(box, &QCheckBox::toggled, this, &ParameterForm::edited);
        return box;
    }
    if (std::holds_alternative<Parameter::Code>(parameter.type)) {
        auto* field = new CodeField;
        field->setObjectName(key);
        fields_.push_back({parameter, [field] { return Value(field->code()); },
                           [field](const std::optional<Value>& value) {
                               field->setCode(std::get<KernelCode>(value.value_or(field->code())));
                           }});
        connect(field, &CodeField::edited, this, &ParameterForm::edited);
        return field;
    }
    if (std::holds_alternative<Parameter::CodeValues>(parameter.type)) {
        auto* sliders = new ValueSliders(key);
        fields_.push_back({parameter, [sliders] { return Value(sliders->values()); },
                           [sliders](const std::optional<Value>& value) {
                               sliders->setValues(std::get<NamedNumbers>(value.value_or(NamedNumbers())));
                           }});
        const auto* field = findChild<CodeField*>();
        sliders->follow(field->code());
        connect(field, &CodeField::changed, sliders, [=] { sliders->follow(field->code()); });
        connect(sliders, &ValueSliders::edited, this, &ParameterForm::edited);
        connect(sliders, &ValueSliders::dragged, this, &ParameterForm::dragged);
        return sliders;
    }
    // A list or a spin box that may be unset has a place for that before its first value.
    const int unsetPlaces = parameter.byDefault ? 0 : 1;
    if (const auto* choice = std::get_if<Parameter::Choice>(&parameter.type)) {
        QComboBox* box = comboBox(parameter.title);
        box->addItems(QStringList(unsetPlaces, parameter.unsetTitle) +
                      (choice->titles.isEmpty() ? choice->names : choice->titles));
        const auto write = [=](const std::optional<Value>& value) {
            box->setCurrentIndex(value ? std::get<int>(*value) + unsetPlaces : 0);
        };
        const auto read = [=]() -> std::optional<Value> {
            return box->currentIndex() < unsetPlaces ? std::optional<Value>() : box->currentIndex() - unsetPlaces;
        };
        fields_.push_back({parameter, read, write});
        write(parameter.byDefault);
        remember(box, key);
        connect(box, &QComboBox::activated, this, &ParameterForm::edited);
        return box;
    }
    if (const auto* range = std::get_if<Parameter::WholeNumber>(&parameter.type)) {
        auto* box = new QSpinBox;
        box->setRange(range->least - unsetPlaces, range->most);
        box->setKeyboardTracking(false);
        const auto write = [box](const std::optional<Value>& value) {
            box->setValue(std::get<int>(value.value_or(box->minimum())));
        };
        const auto read = [box, least = range->least]() -> std::optional<Value> {
            return box->value() < least ? std::optional<Value>() : box->value();
        };
        fields_.push_back({parameter, read, write,
                           [=](const QString& text) { box->setSpecialValueText(unsetPlaces > 0 ? text : QString()); }});
        write(parameter.byDefault);
        remember(box, key);
        connect(box, &QSpinBox::valueChanged, this, &ParameterForm::edited);
        return box;
    }
    auto* edit = new QLineEdit;
    edit->setObjectName(key);
    const auto read = [edit, parameter]() -> std::optional<Value> {
        QString text = edit->text().normalized(QString::NormalizationForm_KC).trimmed();
        // Only where it is the decimal sign, so that "4,095" is never taken for a little over 4.
        if (std::holds_alternative<Parameter::Number>(parameter.type)) {
            text.replace(QLocale().decimalPoint(), ".");
        }
        return text.isEmpty() ? std::nullopt : std::optional(parameter.parse(text));
    };
    const auto write = [edit, parameter](const std::optional<Value>& value) {
        edit->setText(value ? parameter.text(*value) : QString());
    };
    fields_.push_back({parameter, read, write, [edit](const QString& text) { edit->setPlaceholderText(text); }});
    write(parameter.byDefault);
    connect(edit, &QLineEdit::editingFinished, this, &ParameterForm::edited);
    return edit;
}

/// Logarithmic, over the three decades below `most`, in round steps.
QWidget* ParameterForm::withSlider(QLineEdit* edit, double most) {
    constexpr int stepsPerDecade = 40;
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(edit->objectName() + "/slider");
    slider->setAccessibleName(edit->accessibleName());
    slider->setRange(-3 * stepsPerDecade, 0);
    const auto valueAt = [most](int place) {
        return QString::number(most * std::pow(10, 1.0 * place / stepsPerDecade), 'g', 2).toDouble();
    };
    const auto follow = [=] {
        if (const double value = edit->text().toDouble(); value > 0 && value != valueAt(slider->value())) {
            const QSignalBlocker notTheUser(slider);
            slider->setValue(qRound(std::log10(value / most) * stepsPerDecade));
        }
    };
    follow();
    connect(edit, &QLineEdit::textChanged, slider, follow);
    connect(slider, &QSlider::valueChanged, this, [=, this](int place) {
        edit->setText(QString::number(valueAt(place)));
        Q_EMIT slider->isSliderDown() ? dragged() : edited();
    });
    connect(slider, &QSlider::sliderReleased, this, &ParameterForm::edited);
    edit->setMaximumWidth(fontMetrics().horizontalAdvance("000000"));
    return holding(row({slider, edit}), 0);
}

Arguments ParameterForm::arguments() const {
    Arguments arguments;
    try {
        for (const Field& field : fields_) {
            arguments.set(field.parameter.name, field.read());
        }
    } catch (const InputError& error) {
        throw InputError(reworded(error.message()));
    }
    return arguments;
}

void ParameterForm::setArguments(const Arguments& arguments) {
    const QSignalBlocker notTheUser(this);
    for (const Field& field : fields_) {
        field.write(arguments.value(field.parameter.name));
    }
}

void ParameterForm::unsetAll() {
    const QSignalBlocker notTheUser(this);
    for (const Field& field : fields_) {
        if (!field.parameter.unsetTitle.isEmpty()) {
            field.write({});
        }
    }
}

void ParameterForm::showPlanned(const Arguments& planned) {
    for (const Field& field : fields_) {
        const Parameter& parameter = field.parameter;
        const std::optional<Value> value = planned.value(parameter.name);
        field.showUnset(parameter.byDefault
                            ? parameter.text(*parameter.byDefault)
                            : parameter.unsetTitle + (value ? " (" + parameter.text(*value) + u')' : ""));
    }
}

Message ParameterForm::reworded(const Message& message) const {
    QString text = message.translated();
    for (const Field& field : fields_) {
        text.replace("--" + field.parameter.name, u'“' + field.parameter.title + u'”');
    }
    return {text, message.english()};
}

} // namespace pixelscope
