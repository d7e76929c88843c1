#include "ui/widgets/file_dialogs.h"

#include "core/io/image_file.h"
#include "core/support/message.h"
#include "ui/widgets/controls.h"

#include <QBuffer>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QPixmap>
#include <QRegularExpression>
#include <QSettings>

namespace pixelscope {
namespace {

QString filterFor(const FileFormat& format) {
    return format.name + " (*." + format.extensions.join(" *.") + u')';
}

QFileDialog* fileDialog(QWidget* parent, QFileDialog::FileMode mode,
                        const std::function<void(const std::vector<Path>&)>& chosen) {
    auto* dialog = new QFileDialog(parent, {}, QSettings().value("files/folder").toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::accepted, parent, [dialog, chosen] {
        std::vector<Path> paths;
        std::ranges::transform(dialog->selectedFiles(), std::back_inserter(paths), pathFromText);
        QSettings().setValue("files/folder", displayText(paths.at(0).parent_path()));
        chosen(paths);
    });
    return dialog;
}

QFileDialog* onePathDialog(QWidget* parent, QFileDialog::FileMode mode, const PathChosen& chosen) {
    return fileDialog(parent, mode, [chosen](const std::vector<Path>& paths) { chosen(paths.front()); });
}

void offerToOpen(QFileDialog* dialog, const FileFormat& format) {
    dialog->setNameFilters({filterFor(format), Tr::tr("All files") + " (*)"});
    dialog->open();
}

} // namespace

void askForImages(QWidget* parent, const std::function<void(const std::vector<Path>&)>& chosen) {
    offerToOpen(fileDialog(parent, QFileDialog::ExistingFiles, chosen), {Tr::tr("Images"), readableExtensions()});
}

void askForFile(QWidget* parent, const FileFormat& format, const PathChosen& chosen) {
    offerToOpen(onePathDialog(parent, QFileDialog::ExistingFile, chosen), format);
}

void askWhereToSave(QWidget* parent, const QString& suggestedStem, const std::vector<FileFormat>& formats,
                    const PathChosen& chosen) {
    QFileDialog* dialog = onePathDialog(parent, QFileDialog::AnyFile, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    std::ranges::transform(formats, std::back_inserter(filters), filterFor);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(formats.front().extensions.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        dialog->setDefaultSuffix(
            formats[static_cast<std::size_t>(std::max<qsizetype>(0, filters.indexOf(filter)))].extensions.front());
    });
    dialog->selectFile(suggestedStem + u'.' + dialog->defaultSuffix());
    dialog->open();
}

QByteArray pngBytes(const QPixmap& pixmap) {
    QBuffer buffer;
    pixmap.save(&buffer, "PNG");
    return buffer.data();
}

QString storedPath(const Path& path) {
    return bytesOf(path).toPercentEncoding("/ :");
}

Path pathFromStored(const QString& text) {
    return pathFromBytes(QByteArray::fromPercentEncoding(text.toUtf8()));
}

PathField::PathField(const QString& objectName, const QString& accessibleName, const QString& placeholder,
                     bool takesFiles)
    : edit_(new QLineEdit) {
    edit_->setObjectName(objectName);
    edit_->setAccessibleName(accessibleName);
    edit_->setPlaceholderText(placeholder);
    const PathChosen show = [this](const Path& path) { setPath(path); };
    QToolButton* folder = iconButton("open", tr("Choose a folder"));
    connect(folder, &QToolButton::clicked, this,
            [this, show] { onePathDialog(this, QFileDialog::Directory, show)->open(); });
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
        path = pathFromText(name.startsWith("~/") ? QDir::homePath() + name.mid(1) : name);
        if (isThere(path)) {
            break;
        }
    }
    return path;
}

} // namespace pixelscope
