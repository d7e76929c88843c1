#include "ui/window/main_window.h"

#include "ui/session/file_settings.h"
#include "ui/viewer/view_panel.h"
#include "ui/widgets/controls.h"
#include "ui/window/menus.h"
#include "ui/window/status_bar.h"

#include <QCloseEvent>
#include <QDropEvent>
#include <QScreen>
#include <QSettings>

namespace pixelscope {

MainWindow::MainWindow(DeviceSource source)
    : session_(std::move(source)), files_(session_), fileActions_(session_, files_, this) {
    auto* workbench = new Workbench(session_, files_, fileActions_);
    auto* pages = new Pages(session_, workbench);
    auto* status = new StatusBar(session_);
    banners_ = new Banners(session_, files_, pages->showDoctor);

    setCentralWidget(holding(column({banners_, pages}), 0));
    centralWidget()->layout()->setSpacing(0);
    setStatusBar(status);
    const WindowParts parts{session_, fileActions_, *pages, *workbench, status->cancelAction()};
    addMainToolBar(*this, parts);
    addMenus(*this, parts);

    const Viewer* viewer = workbench->viewPanel()->viewer();
    connect(viewer, &Viewer::readoutChanged, status, &StatusBar::showReadout);
    connect(viewer, &Viewer::zoomChanged, status, &StatusBar::showZoom);
    connect(&session_.library, &Library::currentChanged, this, [this] {
        const Document* current = session_.library.current();
        // Qt takes a single "[*]" for its own placeholder.
        setWindowTitle(current != nullptr ? QString(current->source.label()).replace("[*]", "[*][*]") : QString());
    });

    setWindowIcon(QIcon(":/pixelscope.svg"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        resize(QSize(1366, 768).boundedTo(screen()->availableSize() - QSize(0, 32)));
    }
    session_.devices.discover();
}

MainWindow::~MainWindow() {
    // The parts refer to the session, which as a member would go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(fileActions_.mayDiscard(session_.library.documents()));
    if (event->isAccepted()) {
        session_.activity.cancelAll();
        QSettings().setValue("window/geometry", saveGeometry());
        forgetOpenFiles();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(Files::canOpen(*event->mimeData()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    // A copy, whatever the source proposes: after a move it would delete the files.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_.open(*event->mimeData());
}

} // namespace pixelscope
