#pragma once

#include "ui/session/session.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace pixelscope {

/// The readout, the zoom, what was last done, and what is running now.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Session& session);

    void showReadout(const QString& text);
    void showZoom(double zoom);
    QAction* cancelAction() const { return cancel_; }

private:
    void showProgress();

    Activity& activity_;
    QLabel* readout_;
    QLabel* zoom_;
    QProgressBar* progress_;
    QAction* cancel_;
    QWidget* running_ = nullptr;
    QTimer ticker_;
};

} // namespace pixelscope
