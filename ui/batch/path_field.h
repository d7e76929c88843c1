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

private:
    QLineEdit* edit_;
};

} // namespace pixelscope
