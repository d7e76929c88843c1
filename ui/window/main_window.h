#pragma once

#include "ui/session/file_watch.h"
#include "ui/window/menus.h"

#include <QMainWindow>
#include <QTimer>

namespace pixelscope {

class TablePage;

/// Wires the pages, menus and banners together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Discover discover);
    ~MainWindow() override;

    Session& session() { return session_; }
    Files& files() { return files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // Each asks if there is something to lose. Where the user would rather keep it, the window closes after that.
    bool mayStopWork();
    bool mayDiscardResults();
    void closeWhenFinished();

    Session session_;
    Files files_;
    FileWatch fileWatch_{session_, files_};
    FileActions fileActions_;
    Workspace* workspace_ = nullptr;
    std::vector<std::pair<TablePage*, QAction*>> tables_; ///< each with the action that shows it
    Pages pages_{};
    QTimer closing_; ///< runs while the window waits to close
};

} // namespace pixelscope
