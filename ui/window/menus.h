#pragma once

#include "ui/window/workbench.h"

class QMainWindow;

namespace pixelscope {

/// The code of the language that the user chose, or empty to follow the system.
QString chosenLanguage();

/// The actions that show the window's pages.
struct Pages {
    QAction* images;
    QAction* batch;
    QAction* diff;
    QAction* compare;
    QAction* doctor;
    QAction* diffOfOpenImages;
};

void addMenusAndToolBar(QMainWindow& window, Session& session, const FileActions& files, const Workbench& workbench,
                        const Pages& pages, QAction* cancel);

} // namespace pixelscope
