#include "ui/widgets/path_field.h"

#include "core/io/image_file.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/settings.h"

#include <QDir>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>

namespace pixelscope {

PathField::PathField(const QString& objectName, const QString& accessibleName, const QString& placeholder,
                     bool takesFiles)
    : edit_(new QLineEdit) {
    edit_->setObjectName(objectName);
    edit_->setAccessibleName(accessibleName);
    edit_->setPlaceholderText(placeholder);
    const PathChosen show = [this](const Path& path) { setPath(path); };
    QToolButton* folder = iconButton("open", tr("Choose a folder"));
    connect(folder, &QToolButton::clicked, this, [this, show] { askForFolder(this, show); });
    setContents(this, row({edit_, folder}));
    if (takesFiles) {
        QToolButton* file = iconButton("images", tr("Choose a file"));
        connect(file, &QToolButton::clicked, this,
                [this, show] { askForFile(this, {tr("Images"), readableExtensions()}, show); });
        layout()->addWidget(file);
    }
    connect(edit_, &QLineEdit::textChanged, this, &PathField::changed);
    setFocusProxy(edit_);
}

void PathField::setPath(const Path& path) {
    edit_->setText(losslessText(path));
}

void PathField::remember() {
    const QString key = "folders/" + edit_->objectName();
    setPath(pathFromStored(QSettings().value(key).toString()));
    fromEarlierRun_ = true;
    connect(this, &PathField::changed, this, [this, key] {
        fromEarlierRun_ = false;
        QSettings().setValue(key, storedPath(pathFromText(edit_->text())));
    });
}

std::optional<Path> PathField::path() const {
    const QString text = edit_->text();
    if (text.trimmed().isEmpty()) {
        return std::nullopt;
    }
    // What is pasted often comes with spaces, a line break or quotes around it, but a name may really have them.
    static const QRegularExpression quoted(QStringLiteral(R"(\A(["'])(.+)\1\z)"));
    Path path;
    for (const QString& name : {text, text.trimmed(), text.trimmed().replace(quoted, "\\2")}) {
        path = pathFromText(QDir::fromNativeSeparators(name).startsWith("~/") ? QDir::homePath() + name.mid(1) : name);
        if (isThere(path)) {
            break;
        }
    }
    return path;
}

} // namespace pixelscope
