#include "ui/jobs/run_button.h"

#include "core/support/tr.h"

#include <QPushButton>

namespace pixelscope {

QPushButton* runButton(const QString& objectName, const QString& text, Job& job, const std::function<void()>& start) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    QObject::connect(button, &QPushButton::clicked, &job, [&job, start] { job.busy() ? job.cancel() : start(); });
    QObject::connect(&job, &Job::busyChanged, button,
                     [button, text](bool busy) { button->setText(busy ? Tr::tr("Cancel") : text); });
    return button;
}

} // namespace pixelscope
