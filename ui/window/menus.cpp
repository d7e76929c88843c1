#include "ui/window/menus.h"

#include "core/support/tr.h"
#include "ui/viewer/view_panel.h"
#include "ui/widgets/actions.h"
#include "ui/window/device_picker.h"
#include "ui/window/figures_tabs.h"
#include "ui/window/help.h"
#include "ui/window/preferences.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace pixelscope {

void addMenus(QMainWindow& window, const WindowParts& parts) {
    QMenuBar* bar = window.menuBar();
    const FileActions& files = parts.files;
    const ViewPanel& viewPanel = *parts.workbench.viewPanel();

    QMenu* file = bar->addMenu(Tr::tr("&File"));
    file->addAction(files.open);
    QMenu* recent = file->addMenu(Tr::tr("Open Recen&t"));
    QObject::connect(recent, &QMenu::aboutToShow, &files, [&files, recent] { files.fillWithRecent(recent); });
    addEntries(file, {files.sample, files.reload, nullptr, files.save, files.saveCoarse, viewPanel.saveViewAction(),
                      parts.workbench.figures()->exportAction(), files.jpegQuality, nullptr, files.close});
    file->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);

    addEntries(bar->addMenu(Tr::tr("&Edit")), {files.copy, files.paste});

    QMenu* view = bar->addMenu(Tr::tr("&View"));
    addEntries(view, QList<QAction*>{parts.pages.showImages, nullptr} + viewPanel.menuActions());
    view->addSeparator();
    addPreferenceMenus(view, parts.session);

    addEntries(bar->addMenu(Tr::tr("Fi&lter")),
               parts.workbench.filterActions() + QList<QAction*>{nullptr, parts.pages.showBatch, parts.cancel});
    addEntries(bar->addMenu(Tr::tr("&Devices")), {parts.pages.showCompare, parts.pages.showDoctor});

    QMenu* help = bar->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("&Shortcuts"), Qt::Key_F1, &window, [bar, &window] { showShortcuts(bar, &window); });
    help->addAction(Tr::tr("&About Pixelscope"), &window, [&window] { showAbout(&window); });
}

void addMainToolBar(QMainWindow& window, const WindowParts& parts) {
    QToolBar* bar = window.addToolBar(QString());
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QAction* action : {parts.files.open, parts.files.save}) {
        action->setPriority(QAction::LowPriority); // the icon alone
        bar->addAction(action);
    }
    bar->addSeparator();
    const Pages& pages = parts.pages;
    bar->addActions({pages.showImages, pages.showBatch, pages.showCompare, pages.showDoctor});
    bar->addWidget(new DevicePicker(parts.session.devices));
}

} // namespace pixelscope
