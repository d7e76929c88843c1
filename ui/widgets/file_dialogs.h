#pragma once

#include "core/io/save.h"
#include "core/support/path_text.h"

#include <QWidget>

#include <functional>
#include <optional>

class QLineEdit;

namespace pixelscope {

// Each returns at once, and calls back only if the user chooses. They start in the folder last used.

using PathChosen = std::function<void(const Path&)>;

void askForImages(QWidget* parent, const std::function<void(const std::vector<Path>&)>& chosen);
void askForFile(QWidget* parent, const FileFormat& format, const PathChosen& chosen);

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

/// For the settings: percent-encoded, because a name need not be UTF-8.
QString storedPath(const Path& path);
Path pathFromStored(const QString& text);

/// A folder, or also a file, typed or browsed for.
class PathField : public QWidget {
    Q_OBJECT

public:
    PathField(const QString& objectName, const QString& accessibleName, const QString& placeholder,
              bool takesFiles = false);

    std::optional<Path> path() const;
    void setPath(const Path& path);

    /// Restores it from the settings, and stores its changes there.
    void remember();
    bool isFromEarlierRun() const { return fromEarlierRun_; }

Q_SIGNALS:
    void changed();

private:
    QLineEdit* edit_;
    bool fromEarlierRun_ = false;
};

} // namespace pixelscope
