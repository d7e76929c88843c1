#pragma once

#include "ui/session/session.h"
#include "ui/viewer/viewer.h"

namespace pixelscope {

/// The viewer between its bars: how documents are arranged above; which plane shows, and how, below.
class ViewPanel : public QWidget {
    Q_OBJECT

public:
    explicit ViewPanel(Session& session);

    Viewer* viewer() const { return viewer_; }
    Arrangement arrangement() const;
    void setArrangement(Arrangement arrangement);
    /// For the View menu; a null one stands for a separator.
    const QList<QAction*>& menuActions() const { return entries_; }
    /// Saves the viewer as it is shown, legend and all.
    QAction* saveViewAction() const { return saveView_; }

private:
    QAction* addEntry(const QString& icon, const QString& text, const QList<QKeySequence>& keys,
                      const std::function<void()>& triggered);
    QAction* addToggle(const QString& icon, const QString& text, const QKeySequence& key,
                       const std::function<void(bool)>& toggled);
    void changeDisplay(const std::function<void(Display&, const Document&)>& change);
    QWidget* rangeField(const QString& objectName, const QString& name, double DisplayRange::* end);
    QLayout* makeArrangementBar();
    QLayout* makeDisplayBar();
    QWidget* makeExposureBar();
    void addMonitorEntries(Session& session);
    /// Calls `update` when another document is shown, and after each `change` while one is.
    void follow(void (Library::*change)(), const std::function<void(const Document&)>& update);

    Library& library_;
    Viewer* viewer_;
    QAction* saveView_;
    QActionGroup* arrangements_;
    QList<QAction*> entries_;
};

} // namespace pixelscope
