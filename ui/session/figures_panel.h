#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace pixelscope {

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
