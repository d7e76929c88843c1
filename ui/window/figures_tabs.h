#pragma once

#include "ui/session/steps.h"

namespace pixelscope {

class Viewer;

/// The region's field over a tab for each kind of figures. A null action stands for a separator.
struct FiguresTabs {
    QWidget* widget;
    QAction* exporting;
    QAction* enlarging;
    QList<QAction*> repeating; ///< the current result, as a command, a recipe or a batch
    QList<QAction*> analysing;
};

FiguresTabs makeFiguresTabs(Session& session, Steps& steps, Viewer* viewer);

} // namespace pixelscope
