#pragma once

#include "ui/session/files.h"

#include <QAction>
#include <QMessageBox>

class QMenu;

namespace pixelscope {

/// The commands that open, save and close, with the questions that they ask.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Session& session, Files& files, QWidget* window);

    void fillWithRecent(QMenu* menu) const;
    /// Save, Discard or Cancel, for results of these names.
    QMessageBox::StandardButton askAboutUnsaved(const QStringList& names) const;
    void saveCurrent(const std::function<void()>& saved = {}) const;

    /// Nothing is closed from another page, where the user cannot see what it is.
    void setImagesShowing(bool showing);

    QAction* open;
    QAction* sample;
    QAction* reload;
    QAction* save;
    QAction* savePlane;
    QAction* saveCoarse;
    QAction* openCoarse;
    QAction* jpegQuality;
    QAction* close;
    QAction* copy;
    QAction* paste;

private:
    void askAndSave(const Source& source, const Message& stem, const std::function<void()>& saved = {}) const;
    void askForJpegQuality() const;
    void closeAll(const std::vector<DocumentId>& ids) const;
    void followLibrary() const;

    Session& session_;
    Files& files_;
    QWidget* window_;
    bool imagesShowing_ = true;
};

} // namespace pixelscope
