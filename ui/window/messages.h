#pragma once

#include "ui/session/session.h"

#include <QStatusBar>
#include <QTimer>

class QProgressBar;

namespace pixelscope {

/// Tells the user what the session has to say, and offers what to do about it. Trouble with the devices has a banner
/// of its own, so that it outlasts the rest.
QWidget* banners(Session& session, QAction* showDoctor);

class Viewer;

/// The readout, the zoom, what was last done, and what is running now.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Session& session, const Viewer* viewer);

    QAction* cancelAction() const { return cancel_; }

private:
    void showProgress();

    Activity& activity_;
    QProgressBar* progress_;
    QAction* cancel_;
    QWidget* running_ = nullptr;
    QTimer ticker_;
};

} // namespace pixelscope
