#pragma once

#include "ui/session/files.h"
#include "ui/viewer/viewer.h"

#include <QAction>

class QComboBox;
class QSpinBox;

namespace pixelscope {

/// Entries of the View menu, whose tool tips name their shortcuts.
class ViewActions {
public:
    explicit ViewActions(QObject* owner) : owner_(owner) {}

    QAction* add(const QString& icon, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& triggered);
    QAction* addToggle(const QString& icon, const QString& text, const QKeySequence& key,
                       const std::function<void(bool)>& toggled);
    void addSeparator() { all_ << nullptr; }

    void setEnabled(bool enabled) const;
    /// A null one stands for a separator.
    const QList<QAction*>& all() const { return all_; }

private:
    QObject* owner_;
    QList<QAction*> all_;
};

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
    QList<QAction*> displayActions_;
};

} // namespace pixelscope
