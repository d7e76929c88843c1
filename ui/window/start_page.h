#pragma once

#include "ui/window/file_actions.h"

namespace pixelscope {

/// What the Images page shows while nothing is open: the ways to start, and the recent files.
QWidget* startPage(const FileActions& actions, Files& files, QAction* reopenWorkspace);

} // namespace pixelscope
