#pragma once

#include "core/doctor/crash_notes.h"
#include "ui/session/files.h"
#include "ui/widgets/banner.h"

namespace pixelscope {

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
    Banner::Offer seeDoctor_;
    Banner* deviceBanner_;
    Banner* banner_;
};

} // namespace pixelscope
