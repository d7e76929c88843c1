#pragma once

#include "ui/session/steps.h"
#include "ui/viewer/view_panel.h"

#include <QTimer>

class QTabWidget;

namespace pixelscope {

/// Keeps what is open, and how it is shown, in the settings as it changes, so that it outlasts a crash too.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(Session& session, const Steps& steps, ViewPanel* view, QTabWidget* figures);

    /// Brings back what an earlier run left. Disabled if there is nothing.
    QAction* reopenAction() const { return reopen_; }
    /// An empty window leaves the last workspace as it is.
    void store();

private:
    QJsonObject snapshot() const;
    void reopen();
    void restoreView(const std::map<DocumentId, DocumentId>& newIds);

    Session& session_;
    const Steps& steps_;
    ViewPanel* view_;
    QTabWidget* figures_;
    const QJsonValue last_;
    bool keepsLast_ = false; ///< it holds work, which only new work may replace
    QAction* reopen_;
    Job reopening_;
    QTimer storing_;
    std::map<DocumentId, QJsonObject> closed_; ///< for the results that were made from them
};

} // namespace pixelscope
