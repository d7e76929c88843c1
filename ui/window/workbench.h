#pragma once

#include "ui/window/file_actions.h"
#include "ui/window/workspace.h"

namespace pixelscope {

/// The main page: images and operations on the left, the viewer in the middle, figures on the right.
struct Workbench {
    QWidget* page;
    ViewPanel* view;
    Workspace* workspace;
    QAction* exportFigures;
    QList<QAction*> viewActions;
    QList<QAction*> filterActions; ///< a null one stands for a separator
    QList<QAction*> analyseActions;
};

Workbench makeWorkbench(Session& session, Files& files, const FileActions& fileActions);

} // namespace pixelscope
