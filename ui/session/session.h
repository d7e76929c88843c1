#pragma once

#include "ui/session/device_hub.h"
#include "ui/session/library.h"

namespace pixelscope {

/// The state that the parts of a window share, and their way to speak to the user.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(DeviceSource source) : devices(activity, std::move(source)) {}

    Activity activity;
    DeviceHub devices;
    Library library;

Q_SIGNALS:
    void problem(const QString& text);
    void notice(const QString& text);
    /// For the status bar: what was done, and where and how fast.
    void done(const QString& text);
};

} // namespace pixelscope
