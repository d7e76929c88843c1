#include "ui/widgets/file_dialogs.h"

#include "core/io/image_file.h"
#include "core/support/message.h"

#include <QBuffer>
#include <QFileDialog>
#include <QPixmap>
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

void askForFolder(QWidget* parent, const PathChosen& chosen) {
    onePathDialog(parent, QFileDialog::Directory, chosen)->open();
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

} // namespace pixelscope
