#pragma once

#include "core/doctor/crash_notes.h"
#include "core/support/failure.h"
#include "ui/window/file_actions.h"

#include <QMainWindow>

class QActionGroup;
class QStackedWidget;

namespace pixelscope {

class Banner;
class StatusBar;
class Workbench;

/// Wires the pages, menus and banners together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(DeviceSource source = {});
    ~MainWindow() override;

    Session& session() { return session_; }
    Files& files() { return files_; }

    /// Says that the last run died in a driver, and offers to reopen its files.
    void reportCrash(const doctor::DriverCrash& crash);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QAction* addPage(QWidget* page, const QString& icon, const QString& text, const QKeySequence& key);
    void addMenus();
    void connectBanners();
    void reportFailure(const Failure& failure, Job* job);

    Session session_;
    Files files_;
    FileActions fileActions_;
    Banner* deviceBanner_;
    Banner* banner_;
    QStackedWidget* pages_;
    QActionGroup* pageActions_;
    Workbench* workbench_;
    StatusBar* status_;
    QAction* showImages_ = nullptr;
    QAction* showBatch_ = nullptr;
    QAction* showCompare_ = nullptr;
    QAction* showDoctor_ = nullptr;
};

} // namespace pixelscope
