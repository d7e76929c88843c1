#pragma once

#include "ui/session/files.h"
#include "ui/viewer/viewer.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace pixelscope {

/// The viewer between its two bars: how documents are arranged above, how samples are displayed below.
class ViewPanel : public QWidget {
    Q_OBJECT

public:
    ViewPanel(Library& library, Files& files);

    Viewer* viewer() const { return viewer_; }
    /// For the View menu; a null one stands for a separator.
    QList<QAction*> menuActions() const { return menuActions_; }

private:
    QAction* action(const QString& icon, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void(bool)>& triggered);
    QAction* toggle(const QString& icon, const QString& text, const QKeySequence& key,
                    const std::function<void(bool)>& triggered);
    QLayout* makeArrangementBar(Files& files);
    QLayout* makeDisplayBar();
    void changeDisplay(const std::function<void(Display&, const Document&)>& change);
    void followLibrary();

    Library& library_;
    Viewer* viewer_;
    QList<QAction*> menuActions_;
    QComboBox* companion_ = nullptr;
    QSpinBox* page_ = nullptr;
    QLineEdit* low_ = nullptr;
    QLineEdit* high_ = nullptr;
    QComboBox* channel_ = nullptr;
    QAction* heatMap_ = nullptr;
    QAction* markClipped_ = nullptr;
};

} // namespace pixelscope
