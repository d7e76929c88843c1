#pragma once

#include "core/doctor/crash_notes.h"
#include "ui/session/files.h"

#include <QStatusBar>
#include <QTimer>

class QProgressBar;

namespace pixelscope {

class Banner;

/// Tells the user what the session has to say, and offers what to do about it. Trouble with the devices has a banner
/// of its own, so that it outlasts the rest.
class Banners : public QWidget {
    Q_OBJECT

public:
    Banners(Session& session, Files& files, QAction* showDoctor);

    /// Says that the last run died in a driver, and offers to reopen its files.
    void reportCrash(const doctor::DriverCrash& crash);

private:
    void reportDevices();
    void reportFailure(const Failure& failure, Job* job);

    Session& session_;
    Files& files_;
    QAction* showDoctor_;
    Banner* deviceBanner_;
    Banner* banner_;
};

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
