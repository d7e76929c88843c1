#pragma once

#include "core/ops/subtraction.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace pixelscope {

/// The rows of a form that set scale, upsampling and mode, remembered under `key`.
class MethodForm : public QObject {
    Q_OBJECT

public:
    MethodForm(QFormLayout* form, const QString& key, QObject* parent);

    SubtractionOptions options() const;
    void setOptions(const SubtractionOptions& options);

    /// What the automatic scale comes to, if that is known.
    void showAutomaticScale(std::optional<int> scale);

Q_SIGNALS:
    /// By the user.
    void edited();

private:
    QSpinBox* scale_;
    QComboBox* upsample_;
    QComboBox* mode_;
};

} // namespace pixelscope
