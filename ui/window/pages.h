#pragma once

#include "ui/session/session.h"

#include <QStackedWidget>

class QActionGroup;

namespace pixelscope {

class BatchPage;

/// The window's pages, each with the action that shows it.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    Pages(Session& session, QWidget* workbench);

    BatchPage* batch = nullptr;
    QAction* showImages = nullptr;
    QAction* showBatch = nullptr;
    QAction* showCompare = nullptr;
    QAction* showDoctor = nullptr;

private:
    QAction* addPage(QWidget* page, const QString& icon, const QString& text, const QKeySequence& key);

    QActionGroup* group_;
};

} // namespace pixelscope
