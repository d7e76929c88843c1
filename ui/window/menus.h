#pragma once

#include "ui/window/file_actions.h"
#include "ui/window/pages.h"
#include "ui/window/workbench.h"

class QMainWindow;

namespace pixelscope {

/// The owners of the actions that menus and the toolbar offer.
struct WindowParts {
    Session& session;
    const FileActions& files;
    const Pages& pages;
    const Workbench& workbench;
    QAction* cancel;
};

void addMenus(QMainWindow& window, const WindowParts& parts);
void addMainToolBar(QMainWindow& window, const WindowParts& parts);

} // namespace pixelscope
