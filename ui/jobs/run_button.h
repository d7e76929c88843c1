#pragma once

#include "ui/jobs/job.h"

class QPushButton;

namespace pixelscope {

/// Calls `start`, and reads Cancel, and cancels, while the job is busy.
QPushButton* runButton(const QString& objectName, const QString& text, Job& job, const std::function<void()>& start);

} // namespace pixelscope
