#pragma once

#include "core/operations/operation.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace pixelscope {

/// The object name of a control on one of the window's pages, and its key in the settings.
QString controlKey(const QString& page, const Operation& operation, const QString& name);

/// An entry for each operation, in order. The user's choice is remembered.
QComboBox* operationBox(const QString& page, const std::vector<Operation>& operations);

/// A row for each wanted parameter of an operation. All but typed numbers and regions are remembered.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    ParameterForm(const QString& page, const Operation& operation, const std::function<bool(const Parameter&)>& wanted);

    /// For the owner to add its own.
    QFormLayout* rows() const { return rows_; }

    /// Throws InputError for text that is no value.
    Arguments arguments() const;
    void setArguments(const Arguments& arguments);
    /// Empties the fields that can be left to the operation.
    void unsetAll();
    /// Shows in each empty field what the operation makes of it, as in "Auto (4)".
    void showPlanned(const Arguments& planned);
    /// With the titles of the fields in place of the command line's options.
    Message reworded(const Message& message) const;

Q_SIGNALS:
    /// By the user.
    void edited();
    /// A slider is held and has moved; `edited` follows when it is let go.
    void dragged();

private:
    struct Field {
        Parameter parameter;
        std::function<std::optional<Value>()> read;
        std::function<void(const std::optional<Value>&)> write;
        std::function<void(const QString&)> showUnset = [](const QString&) {};
    };

    QWidget* addField(const Parameter& parameter, const QString& key);
    QWidget* withSlider(QLineEdit* edit, double most);

    QFormLayout* rows_;
    std::vector<Field> fields_;
};

} // namespace pixelscope
