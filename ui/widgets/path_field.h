#pragma once

#include "core/support/path_text.h"

#include <QWidget>

#include <optional>

class QLineEdit;

namespace pixelscope {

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
