#include "ui/window/main_window.h"

#include "core/support/failure.h"
#include "ui/batch/batch_page.h"
#include "ui/compare/compare_page.h"
#include "ui/doctor/doctor_page.h"
#include "ui/viewer/view_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/window/device_picker.h"
#include "ui/window/help.h"
#include "ui/window/preferences.h"
#include "ui/window/status_bar.h"
#include "ui/window/workbench.h"

namespace pixelscope {
namespace {

/// A null action stands for a separator.
void addEntries(QMenu* menu, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        action != nullptr ? menu->addAction(action) : static_cast<void>(menu->addSeparator());
    }
}

} // namespace

MainWindow::MainWindow(DeviceSource source)
    : session_(std::move(source)), files_(session_), fileActions_(session_, files_, this),
      deviceBanner_(new Banner("deviceBanner")), banner_(new Banner("banner")), pages_(new QStackedWidget),
      pageActions_(new QActionGroup(this)), workbench_(new Workbench(session_, files_, fileActions_)),
      status_(new StatusBar(session_)) {
    setWindowIcon(QIcon(":/pixelscope.svg"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(holding(column({deviceBanner_, banner_, pages_}), 0));
    centralWidget()->layout()->setSpacing(0);
    setStatusBar(status_);

    auto* doctor = new DoctorPage;
    showImages_ = addPage(workbench_, "images", tr("I&mages"), Qt::Key_F2);
    showBatch_ = addPage(new BatchPage(session_), "batch", tr("&Batch"), Qt::Key_F3);
    showCompare_ = addPage(new ComparePage(session_), "compare", tr("&Compare Devices"), Qt::Key_F4);
    showDoctor_ = addPage(doctor, "doctor", tr("OpenCL &Doctor"), Qt::Key_F6);
    showImages_->setChecked(true);
    connect(showDoctor_, &QAction::triggered, doctor, &DoctorPage::check, Qt::SingleShotConnection);
    connect(doctor, &DoctorPage::checked, &session_.devices, &DeviceHub::discover);

    QToolBar* toolBar = addToolBar(QString());
    toolBar->setMovable(false);
    toolBar->setIconSize({18, 18});
    toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QAction* action : {fileActions_.open, fileActions_.save}) {
        action->setPriority(QAction::LowPriority); // the icon alone
        toolBar->addAction(action);
    }
    toolBar->addSeparator();
    toolBar->addActions(pageActions_->actions());
    toolBar->addWidget(new DevicePicker(session_.devices));
    addMenus();
    connectBanners();

    const Viewer* viewer = workbench_->viewPanel()->viewer();
    connect(viewer, &Viewer::readoutChanged, status_, &StatusBar::showReadout);
    connect(viewer, &Viewer::zoomChanged, status_, &StatusBar::showZoom);
    connect(&session_.library, &Library::rowsInserted, showImages_, &QAction::trigger);
    connect(&session_.library, &Library::currentChanged, this, [this] {
        const Document* current = session_.library.current();
        // Qt takes a single "[*]" for its own placeholder.
        setWindowTitle(current != nullptr ? QString(current->source.label()).replace("[*]", "[*][*]") : QString());
    });

    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        resize(QSize(1366, 768).boundedTo(screen()->availableSize() - QSize(0, 32)));
    }
    session_.devices.discover();
}

MainWindow::~MainWindow() {
    // The parts refer to the session, which as a member would go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QAction* MainWindow::addPage(QWidget* page, const QString& icon, const QString& text, const QKeySequence& key) {
    pages_->addWidget(page);
    QAction* action = pageActions_->addAction(themedIcon(icon), text);
    action->setCheckable(true);
    action->setShortcut(key);
    connect(action, &QAction::triggered, this, [this, page] { pages_->setCurrentWidget(page); });
    return action;
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(fileActions_.open);
    QMenu* recent = file->addMenu(tr("Open Recen&t"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fileActions_.fillWithRecent(recent); });
    auto* saveView = new QAction(tr("Save the &View as Shown…"), this);
    connect(saveView, &QAction::triggered, this, [this] { fileActions_.saveView(workbench_->viewPanel()->viewer()); });
    connect(fileActions_.save, &QAction::enabledChanged, saveView, &QAction::setEnabled);
    saveView->setEnabled(false);
    addEntries(file, {fileActions_.sample, fileActions_.reload, nullptr, fileActions_.save, fileActions_.saveCoarse,
                      saveView, workbench_->exportAction(), fileActions_.jpegQuality, nullptr, fileActions_.close});
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    addEntries(menuBar()->addMenu(tr("&Edit")), {fileActions_.copy, fileActions_.paste});

    QMenu* view = menuBar()->addMenu(tr("&View"));
    addEntries(view, QList<QAction*>{showImages_, nullptr} + workbench_->viewPanel()->menuActions());
    view->addSeparator();
    addPreferenceMenus(view, session_);
    addEntries(menuBar()->addMenu(tr("Fi&lter")),
               workbench_->filterActions() + QList<QAction*>{nullptr, showBatch_, status_->cancelAction()});
    addEntries(menuBar()->addMenu(tr("&Devices")), {showCompare_, showDoctor_});

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Shortcuts"), Qt::Key_F1, this, [this] { showShortcuts(menuBar(), this); });
    help->addAction(tr("&About Pixelscope"), this, [this] { showAbout(this); });
}

void MainWindow::connectBanners() {
    connect(&session_, &Session::problem, banner_,
            [this](const QString& text) { banner_->say(Banner::Tone::Problem, text); });
    connect(&session_, &Session::notice, banner_,
            [this](const QString& text) { banner_->say(Banner::Tone::Notice, text); });
    connect(&session_.activity, &Activity::failed, banner_,
            [this](const Failure& failure, Job* job) { reportFailure(failure, job); });
    connect(&session_.devices, &DeviceHub::listChanged, deviceBanner_, [this] {
        deviceBanner_->dismiss();
        if (const QString& trouble = session_.devices.trouble(); !trouble.isEmpty()) {
            deviceBanner_->say(Banner::Tone::Notice, trouble,
                               {{showDoctor_->iconText(), [this] { showDoctor_->trigger(); }}});
        }
    });
}

void MainWindow::reportFailure(const Failure& failure, Job* job) {
    std::vector<Banner::Offer> offers;
    if (failure.ofDevice) {
        const DeviceInfo other = session_.devices.alternative();
        offers.push_back({tr("Redo on %1").arg(other.label()), [this, other, job = QPointer(job)] {
                              session_.devices.choose(other.id);
                              if (job != nullptr) {
                                  Q_EMIT job->redoWanted();
                              }
                          }});
        offers.push_back({showDoctor_->iconText(), [this] { showDoctor_->trigger(); }});
    }
    banner_->say(Banner::Tone::Problem, failure.message.translated(), offers);
}

void MainWindow::reportCrash(const doctor::DriverCrash& crash) {
    std::vector<Banner::Offer> offers;
    if (!files_.leftOpen().empty()) {
        offers.push_back({tr("Reopen %n File(s)", nullptr, static_cast<int>(files_.leftOpen().size())),
                          [this] { files_.open(files_.leftOpen()); }});
    }
    banner_->say(
        Banner::Tone::Problem,
        tr("Pixelscope last stopped inside the driver of %1, and now avoids that device.").arg(crash.deviceLabel),
        offers);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(fileActions_.mayDiscard(session_.library.documents()));
    if (event->isAccepted()) {
        session_.activity.cancelAll();
        QSettings().setValue("window/geometry", saveGeometry());
        Files::forgetOpenFiles();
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
