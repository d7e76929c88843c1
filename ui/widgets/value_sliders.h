#pragma once

#include "core/operations/kernel/user_kernel.h"

#include <QWidget>

class QFormLayout;

namespace pixelscope {

/// A slider and a number for each value that a kernel declares.
class ValueSliders : public QWidget {
    Q_OBJECT

public:
    /// Each slider's object name is `key`, a slash and the value's name.
    explicit ValueSliders(const QString& key);

    /// A value stays as long as its declaration does. Code that cannot be read changes nothing.
    void follow(const KernelCode& code);
    const NamedNumbers& values() const { return values_; }
    void setValues(const NamedNumbers& values);

Q_SIGNALS:
    // As those of a ParameterForm.
    void edited();
    void dragged();
    /// By the user or not.
    void changed();

private:
    void addRow(const DeclaredValue& declared);

    QFormLayout* rows_;
    std::vector<DeclaredValue> declared_;
    NamedNumbers values_;
};

} // namespace pixelscope
