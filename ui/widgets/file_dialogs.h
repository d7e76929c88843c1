#pragma once

#include "core/io/save.h"
#include "core/support/path_text.h"

#include <QWidget>

#include <functional>

namespace pixelscope {

// Each returns at once, and calls back only if the user chooses. They start in the folder last used.

using PathChosen = std::function<void(const Path&)>;

void askForImages(QWidget* parent, const std::function<void(const std::vector<Path>&)>& chosen);
void askForFile(QWidget* parent, const FileFormat& format, const PathChosen& chosen);
void askForFolder(QWidget* parent, const PathChosen& chosen);

/// A name typed without an extension gets that of the selected format.
void askWhereToSave(QWidget* parent, const QString& suggestedStem, const std::vector<FileFormat>& formats,
                    const PathChosen& chosen);

/// A file that is made only once the user has chosen its format.
struct Export {
    FileFormat format;
    std::function<QByteArray()> bytes;
    bool onAnyThread = false; ///< `bytes` touches no widget
};

QByteArray pngBytes(const QPixmap& pixmap);

} // namespace pixelscope
