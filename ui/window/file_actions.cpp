#include "ui/window/file_actions.h"

#include "ui/session/exporting.h"
#include "ui/subtraction/difference_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QMenu>
#include <QMimeData>
#include <QTimer>

namespace pixelscope {

FileActions::FileActions(Session& session, Files& files, QWidget* window)
    : session_(session), files_(files), window_(window) {
    const Library& library = session.library;
    open = makeAction(this, tr("&Open…"), "open", {QKeySequence::Open}, [this] {
        askForImages(window_, [this](const std::vector<Path>& paths) { files_.open(paths); });
    });
    sample = makeAction(this, tr("Open the Sa&mple Scene"), {}, {}, [this] { files_.openSample(); });
    reload = makeAction(this, tr("&Reload"), {}, {Qt::Key_F5}, [&] { files_.reload(library.current()->id()); });
    save = makeAction(this, tr("&Save As…"), "save", {QKeySequence::Save}, [this] { saveCurrent(); });
    savePlane = makeAction(this, tr("Save This &Plane…"), {}, {}, [&] {
        const Source& source = library.current()->source;
        const Position at = source.position();
        askAndSave({{}, {}, source.picture},
                   library.current()->stem() + QStringLiteral("-c%1-z%2-t%3").arg(at.c).arg(at.z).arg(at.t));
    });
    saveCoarse = makeAction(this, tr("Save the Coarse &Image…"), {}, {}, [&] {
        askAndSave({{}, {}, *coarsePictureOf(library.current())}, library.current()->stem() + "-coarse");
    });
    openCoarse = makeAction(this, tr("Open the &Coarse Image"), {}, {}, [&] {
        files_.openPicture(library.current()->stem() + "-coarse",
                           [coarse = *coarsePictureOf(library.current())](const Progress&) { return coarse; });
    });
    jpegQuality = makeAction(this, tr("&JPEG Quality…"), {}, {}, [this] { askForJpegQuality(); });
    close =
        makeAction(this, tr("&Close"), {}, {Qt::CTRL | Qt::Key_W}, [this] { closeAll(session_.library.selection()); });
    copy = makeAction(this, tr("&Copy"), {}, {QKeySequence::Copy}, [this] { files_.copy(); });
    paste = makeAction(this, tr("&Paste"), {}, {QKeySequence::Paste}, [this] {
        const QMimeData nothing;
        const QMimeData* data = QApplication::clipboard()->mimeData();
        files_.open(data != nullptr ? *data : nothing);
    });
    connect(&library, &Library::currentChanged, this, &FileActions::followLibrary);
    followLibrary();
}

void FileActions::followLibrary() const {
    const Document* current = session_.library.current();
    for (QAction* each : {save, copy}) {
        each->setEnabled(current != nullptr);
    }
    for (QAction* each : {saveCoarse, openCoarse}) {
        each->setEnabled(coarsePictureOf(current).has_value());
    }
    close->setEnabled(current != nullptr && imagesShowing_);
    savePlane->setEnabled(current != nullptr && current->source.planes);
    reload->setEnabled(current != nullptr && current->source.path && !current->derivation);
}

void FileActions::setImagesShowing(bool showing) {
    imagesShowing_ = showing;
    followLibrary();
}

void FileActions::fillWithRecent(QMenu* menu) const {
    menu->clear();
    for (const Path& path : recentFiles()) {
        menu->addAction(withLiteralAmpersands(displayText(path)), this, [this, path] { files_.open({path}); });
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("No recent files"))->setEnabled(false);
    }
}

void FileActions::askAndSave(const Source& source, const Message& stem, const std::function<void()>& saved) const {
    const Picture& picture = source.picture;
    std::vector<FileFormat> formats = saveFormatsFor(picture.image.layout(), source.axes().pageCount());
    if (picture.pixelSize) {
        // It holds any unit, and the programs that measure read it.
        std::ranges::stable_partition(formats, [](const FileFormat& format) { return format.name == "TIFF"; });
    }
    askWhereToSave(window_, stem.translated(), formats, [=, this](const Path& path) {
        Q_EMIT session_.attempted();
        confirmReplacing(session_, window_, path, picture, source.axes(),
                         [=, this] { files_.save(source, path, saved); });
    });
}

void FileActions::saveCurrent(const std::function<void()>& saved) const {
    const Document& current = *session_.library.current();
    askAndSave(current.source,
               current.stem() + "-" +
                   (current.derivation ? current.derivation->making.operation.making->suffix : "copy"),
               saved);
}

void FileActions::askForJpegQuality() const {
    bool chosen = false;
    const int quality = QInputDialog::getInt(window_, {}, tr("JPEG quality, 1 to 100."),
                                             storedSaveOptions().jpegQuality, 1, 100, 1, &chosen);
    if (chosen) {
        storeSaveOptions({quality});
    }
}

QMessageBox::StandardButton FileActions::askAboutUnsaved(const QStringList& names) const {
    constexpr qsizetype mostNames = 8;
    QMessageBox box(QMessageBox::Question, {},
                    tr("Discard %n unsaved result(s)?", nullptr, static_cast<int>(names.size())) + "\n• " +
                        names.mid(0, mostNames).join("\n• ") + (names.size() > mostNames ? "\n…" : ""),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

void FileActions::closeAll(const std::vector<DocumentId>& ids) const {
    Library& library = session_.library;
    QStringList names;
    DocumentId lastUnsaved{};
    for (const DocumentId id : ids) {
        if (const Document* document = library.find(id); document != nullptr && document->unsaved) {
            names << document->source.label();
            lastUnsaved = id;
        }
    }
    const auto answer = names.isEmpty() ? QMessageBox::Discard : askAboutUnsaved(names);
    if (answer == QMessageBox::Discard) {
        library.close(ids);
    } else if (answer == QMessageBox::Save) {
        // One at a time: closing again asks about the rest.
        library.setCurrent(lastUnsaved);
        saveCurrent([this, ids] { QTimer::singleShot(0, this, [this, ids] { closeAll(ids); }); });
    }
}

} // namespace pixelscope
