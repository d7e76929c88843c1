#pragma once

#include "core/doctor/diagnosis.h"
#include "ui/jobs/job.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace pixelscope {

/// The chain from the loader to a working device, and what to do where it breaks. It touches OpenCL only when checking.
class DoctorPage : public QWidget {
    Q_OBJECT

public:
    DoctorPage();

    void present(const doctor::Diagnosis& diagnosis);

    /// Returns at once. A check that is still running starts over.
    void check();

Q_SIGNALS:
    /// The remembered verdicts are fresh, so the device list may have changed.
    void checked();

private:
    QLabel* headline_;
    QProgressBar* busy_;
    QPushButton* copyReport_;
    QScrollArea* details_;
    doctor::Diagnosis diagnosis_;
    Activity activity_;
    Job job_;
};

} // namespace pixelscope
