#include "ui/window/main_window.h"

#include "ui/batch/batch_page.h"
#include "ui/compare/compare_page.h"
#include "ui/diff/diff_page.h"
#include "ui/doctor/doctor_page.h"
#include "ui/measure/measure_panel.h"
#include "ui/widgets/code_field.h"
#include "ui/widgets/controls.h"
#include "ui/window/messages.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QDropEvent>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace pixelscope {

MainWindow::MainWindow(Discover discover)
    : session_(std::move(discover)), files_(session_), fileActions_(session_, files_, this) {
    const Workbench workbench = makeWorkbench(session_, files_, fileActions_);
    workspace_ = workbench.workspace;
    auto* doctor = new DoctorPage;
    auto* batch = new BatchPage(session_, files_);
    TablePage* diff = diffPage(session_);
    auto* stack = new QStackedWidget;
    auto* group = new QActionGroup(stack);
    const auto addPage = [=](QWidget* page, const QString& icon, const QString& text, Qt::Key key) {
        QAction* action = group->addAction(makeAction(stack, text, icon, {key}));
        action->setCheckable(true);
        action->setChecked(stack->addWidget(page) == 0);
        connect(action, &QAction::triggered, stack, [stack, page] { stack->setCurrentWidget(page); });
        return action;
    };
    pages_ = {addPage(workbench.page, "images", tr("I&mages"), Qt::Key_F2),
              addPage(batch, "batch", tr("&Batch"), Qt::Key_F3),
              addPage(diff, "diff", tr("Diff"), Qt::Key_F7),
              addPage(comparePage(session_), "compare", tr("&Compare Devices"), Qt::Key_F4),
              addPage(doctor, "doctor", tr("OpenCL &Doctor"), Qt::Key_F6),
              diff->actions().front()};
    tables_ = {{batch, pages_.batch}, {diff, pages_.diff}};
    connect(stack, &QStackedWidget::currentChanged, &session_, [this](int index) {
        Q_EMIT session_.pointed({});
        fileActions_.setImagesShowing(index == 0);
    });
    connect(pages_.diffOfOpenImages, &QAction::triggered, pages_.diff, &QAction::trigger);
    // The kernel in the editor is the one that the other pages offer.
    const auto* edited = workbench.page->findChild<CodeField*>();
    for (CodeField* field : stack->findChildren<CodeField*>()) {
        connect(edited, &CodeField::edited, field, [=] { field->setCode(edited->code()); });
    }
    connect(&session_.library, &Library::added, pages_.images, &QAction::trigger);
    connect(&session_, &Session::batchWanted, pages_.batch, &QAction::trigger);
    connect(pages_.doctor, &QAction::triggered, doctor, &DoctorPage::check, Qt::SingleShotConnection);
    connect(doctor, &DoctorPage::checked, &session_.devices, &DeviceHub::discover);

    QAction* cancel = makeAction(this, tr("Cancel"), "close", {Qt::Key_Escape});
    setCentralWidget(holding(column({banners(session_, pages_.doctor), stack}), 0));
    centralWidget()->layout()->setSpacing(0);
    setStatusBar(statusBarFor(session_, workbench.view->viewer(), cancel));
    addMenusAndToolBar(*this, session_, fileActions_, workbench, pages_, cancel);

    const auto showTitle = [this] {
        const Document* current = session_.library.current();
        // Qt takes a single "[*]" for its own placeholder.
        setWindowTitle(current != nullptr ? QString(current->source.label()).replace("[*]", "[*][*]") : QString());
    };
    connect(&session_.library, &Library::currentChanged, this, showTitle);
    connect(&session_.library, &Library::dataChanged, this, showTitle);

    closing_.setInterval(50);
    connect(&closing_, &QTimer::timeout, this, &MainWindow::closeWhenFinished);
    // The user must get to read about these.
    connect(&session_.activity, &Activity::failed, &closing_, &QTimer::stop);
    connect(&session_, &Session::notice, &closing_, &QTimer::stop);
    connect(cancel, &QAction::triggered, &closing_, &QTimer::stop);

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

bool MainWindow::mayStopWork() {
    const Job* job = session_.activity.unfinished();
    if (job == nullptr) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, {}, tr("Not finished yet: %1").arg(job->title()), QMessageBox::Cancel, this);
    QPushButton* wait = box.addButton(tr("Quit When Finished"), QMessageBox::AcceptRole);
    const QPushButton* stop = box.addButton(tr("Stop and Quit"), QMessageBox::DestructiveRole);
    box.setDefaultButton(wait);
    // A failure while the question is open must count as well.
    closing_.start();
    box.exec();
    if (box.clickedButton() != wait) {
        closing_.stop();
    }
    return box.clickedButton() == stop;
}

bool MainWindow::mayDiscardResults() {
    QStringList names;
    std::optional<DocumentId> last;
    for (const Document& document : session_.library.documents()) {
        if (document.unsaved) {
            names << document.source.label();
            last = document.id();
        }
    }
    auto tables = tables_;
    std::erase_if(tables, [](const auto& table) { return !table.first->unsaved(); });
    for (const auto& [page, action] : tables) {
        names << action->iconText();
    }
    if (session_.shapes.unsaved()) {
        names << Tr::tr("Shapes");
    }
    const auto answer = names.isEmpty() ? QMessageBox::Discard : fileActions_.askAboutUnsaved(names);
    if (answer == QMessageBox::Save) {
        if (session_.activity.unfinished() != nullptr) {
            session_.activity.cancelAll(); // as the user has just asked
        }
        // One at a time: closing again asks about the rest.
        const auto closeAgain = [this] { closing_.start(); };
        (last || tables.empty() ? pages_.images : tables.front().second)->trigger();
        if (last) {
            session_.library.setCurrent(*last);
            fileActions_.saveCurrent(closeAgain);
        } else if (!tables.empty()) {
            tables.front().first->saveResults(closeAgain);
        } else {
            saveShapes(session_, this, closeAgain);
        }
    }
    return answer == QMessageBox::Discard;
}

void MainWindow::closeWhenFinished() {
    if (session_.activity.unfinished() == nullptr && QApplication::activeModalWidget() == nullptr) {
        close();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    closing_.stop();
    event->setAccepted(mayStopWork() && mayDiscardResults());
    if (event->isAccepted()) {
        workspace_->store();
        session_.activity.cancelAll();
        QSettings().setValue("window/geometry", saveGeometry());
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
