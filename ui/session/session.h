#pragma once

#include "ui/session/device_hub.h"
#include "ui/session/library.h"

#include <QWidget>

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

/// One operation's figures for the current document or its region, as a tab beside the viewer.
class FiguresPanel : public QWidget {
    Q_OBJECT

public:
    virtual QString title() const = 0;
    /// Whether it has anything to say about that document.
    virtual bool suits(const Document& document) const = 0;
    virtual void askAndExport() = 0;
    /// For the Filter menu.
    virtual QList<QAction*> menuActions() const { return {}; }

Q_SIGNALS:
    /// Of the current document, to be shown close up.
    void pixelWanted(pixelscope::Point pixel);
};

} // namespace pixelscope
