#pragma once

#include "ui/window/file_actions.h"
#include "ui/window/workbench.h"

#include <QStackedWidget>

class QActionGroup;
class QMainWindow;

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

/// The code of the language that the user chose, or empty to follow the system.
QString chosenLanguage();

/// The owners of the actions that menus and the toolbar offer.
struct WindowParts {
    Session& session;
    const FileActions& files;
    const Pages& pages;
    const Workbench& workbench;
    QAction* cancel;
};

void addMenus(QMainWindow& window, const WindowParts& parts);
void addMainToolBar(QMainWindow& window, const WindowParts& parts);

} // namespace pixelscope
