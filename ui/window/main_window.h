#pragma once

#include "ui/window/banners.h"
#include "ui/window/file_actions.h"

#include <QMainWindow>

namespace pixelscope {

/// Wires the pages, menus and banners together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(DeviceSource source = {});
    ~MainWindow() override;

    Session& session() { return session_; }
    Files& files() { return files_; }
    Banners& banners() { return *banners_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Session session_;
    Files files_;
    FileActions fileActions_;
    Banners* banners_ = nullptr;
};

} // namespace pixelscope
