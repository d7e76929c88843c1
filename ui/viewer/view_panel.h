#pragma once

#include "ui/session/files.h"
#include "ui/viewer/view_actions.h"
#include "ui/viewer/viewer.h"

class QComboBox;
class QSpinBox;

namespace pixelscope {

class DisplayBar;

/// The viewer between its two bars: how documents are arranged above, how samples are displayed below.
class ViewPanel : public QWidget {
    Q_OBJECT

public:
    ViewPanel(Session& session, Files& files);

    Viewer* viewer() const { return viewer_; }
    /// For the View menu; a null one stands for a separator.
    QList<QAction*> menuActions() const;
    /// Saves the viewer as it is shown, legend and all.
    QAction* saveViewAction() const { return saveView_; }

private:
    QLayout* makeArrangementBar(Files& files);
    void followLibrary();

    Library& library_;
    Viewer* viewer_;
    QAction* saveView_;
    ViewActions actions_{this};
    QComboBox* companion_ = nullptr;
    QSpinBox* page_ = nullptr;
    DisplayBar* displayBar_ = nullptr;
};

} // namespace pixelscope
