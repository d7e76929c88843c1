#pragma once

#include "ui/session/files.h"

#include <QSplitter>

namespace pixelscope {

class FileActions;
class ViewPanel;

/// The main page: images and operations on the left, the viewer in the middle, figures on the right.
class Workbench : public QSplitter {
    Q_OBJECT

public:
    Workbench(Session& session, Files& files, const FileActions& fileActions);

    ViewPanel* viewPanel() const { return view_; }
    /// Exports the chart or the figures that are showing.
    QAction* exportAction() const { return export_; }
    /// For the Filter menu; a null one stands for a separator.
    QList<QAction*> filterActions() const { return filterActions_; }

private:
    ViewPanel* view_;
    QAction* export_ = nullptr;
    QList<QAction*> filterActions_;
};

} // namespace pixelscope
