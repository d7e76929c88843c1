#pragma once

#include "ui/viewer/view_panel.h"
#include "ui/window/file_actions.h"

namespace pixelscope {

/// The main page: images and operations on the left, the viewer in the middle, figures on the right.
struct Workbench {
    QWidget* page;
    ViewPanel* view;
    QAction* exportFigures;
    QList<QAction*> filterActions; ///< a null one stands for a separator
    QList<QAction*> analyseActions;
};

Workbench makeWorkbench(Session& session, const FileActions& fileActions);

} // namespace pixelscope
