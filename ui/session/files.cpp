#include "ui/session/files.h"

#include "core/image/scene.h"
#include "core/io/image_file.h"
#include "core/jobs/folders.h"
#include "ui/session/exporting.h"
#include "ui/session/preparing.h"
#include "ui/widgets/settings.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QSettings>
#include <QTemporaryFile>
#include <QUrl>

namespace pixelscope {
namespace {

constexpr std::size_t mostRecentFiles = 10;

void addToRecentFiles(const Path& path) {
    QStringList stored = QSettings().value("files/recent").toStringList();
    stored.prepend(storedPath(path));
    stored.removeDuplicates();
    QSettings().setValue("files/recent", stored.mid(0, mostRecentFiles));
}

std::vector<Path> localFilesIn(const QMimeData& data) {
    std::vector<Path> paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            // toLocalFile knows drive letters, but spoils bytes that are not UTF-8.
            const bool spoilt = url.toLocalFile().contains(QChar::ReplacementCharacter);
            paths.push_back(spoilt
                                ? pathFromBytes(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toUtf8()))
                                : pathFromText(url.toLocalFile()));
        }
    }
    return paths;
}

/// Empty if there is none. Windows has a name of its own for the format, beside a bitmap of only 8 bits.
QByteArray pngIn(const QMimeData& data) {
    const QByteArray png = data.data("image/png");
    return png.isEmpty() && onWindows ? data.data("application/x-qt-windows-mime;value=\"PNG\"") : png;
}

/// From `png` if there is one, and through our own reader, which keeps every stored sample. Throws InputError.
Picture pastedPicture(const QByteArray& png, const QImage& image, const Progress& progress) {
    QBuffer encoded;
    if (png.isEmpty()) {
        image.save(&encoded, "PNG", 90);
    }
    QTemporaryFile file;
    appendTo(file, png.isEmpty() ? encoded.data() : png);
    return ImageFile(pathFromText(file.fileName())).read(progress);
}

bool belongTogether(const Document* a, const Document* b) {
    return a != nullptr && b != nullptr && std::ranges::any_of(imageOperations(), [&](const Operation& operation) {
               return operation.inputs.size() > 1 && (Making{operation, {a->source, b->source}}.plans() ||
                                                      Making{operation, {b->source, a->source}}.plans());
           });
}

} // namespace

std::vector<Path> recentFiles() {
    std::vector<Path> paths;
    for (const QString& stored : QSettings().value("files/recent").toStringList()) {
        paths.push_back(pathFromStored(stored));
    }
    return paths;
}

SaveOptions storedSaveOptions() {
    return {std::clamp(QSettings().value("save/jpegQuality", SaveOptions().jpegQuality).toInt(), 1, 100)};
}

void storeSaveOptions(const SaveOptions& options) {
    QSettings().setValue("save/jpegQuality", options.jpegQuality);
}

void Files::adopt(const Document& document, std::vector<DocumentId>& opened) {
    Library& library = session_.library;
    if (document.source.path && opened.size() < mostRecentFiles) {
        addToRecentFiles(*document.source.path);
    }
    for (const QString& notice : translated(document.notices)) {
        Q_EMIT session_.notice(document.source.label() + ": " + notice);
    }
    opened.push_back(opened.empty() || library.current() == nullptr ? library.add(document) : library.append(document));
    if (opened.size() == 2 || library.companion() == nullptr) {
        library.setCompanion(opened.back());
    }
}

void Files::open(const std::vector<Path>& paths) {
    const Job& job = session_.activity.run(tr("Opening"), [this, paths, cache = session_.library.cache()](
                                                              const JobContext& context) {
        const Pairing found = listFiles(paths);
        const std::vector<FileSet>& files = found.sets;
        const auto opened = std::make_shared<std::vector<DocumentId>>();
        const auto share = [&](std::size_t index) {
            return static_cast<double>(index) / static_cast<double>(files.size());
        };
        for (std::size_t index = 0; index < files.size(); ++index) {
            const Path& file = *files[index].inputs.front();
            const auto failure = failureOf(file, [&] {
                if (isFolder(file)) {
                    imagesIn(file); // throws why this folder gave no files
                }
                std::function<void(const QImage&)> showPreview;
                if (index == 0) {
                    showPreview = [&](const QImage& picture) {
                        context.post([this, name = displayText(file.filename()), picture] {
                            Q_EMIT previewChanged(name, picture);
                        });
                    };
                }
                const Document document =
                    loadDocument(file, 1, cache, context.progress().part(share(index), share(index + 1)), showPreview);
                context.post([this, opened, document] { adopt(document, *opened); });
            });
            if (failure) {
                context.post([this, failure] { Q_EMIT session_.problem(failure->message.translated()); });
            }
        }
        context.post([this, opened, leftOut = translated(found.notices)] {
            for (const QString& notice : leftOut) {
                Q_EMIT session_.notice(notice);
            }
            Library& library = session_.library;
            if (opened->size() == 2 && belongTogether(library.find(opened->front()), library.find(opened->back()))) {
                library.setCurrent(opened->front());
                Q_EMIT library.paired(opened->front(), opened->back());
            }
        });
    });
    connect(&job, &Job::busyChanged, this, [this] { Q_EMIT previewChanged({}, {}); });
}

void Files::openAt(const Path& path, int page) {
    session_.activity.run(tr("Opening"),
                          [this, path, page, cache = session_.library.cache()](const JobContext& context) {
                              context.post([this, document = loadDocument(path, page, cache, context.progress())] {
                                  std::vector<DocumentId> opened;
                                  adopt(document, opened);
                              });
                          });
}

void Files::openSample() {
    openPicture(Tr::bilingual("Sample scene"),
                [](const Progress& progress) { return Picture{makeScene(2560, 1440, progress)}; });
}

void Files::openPicture(const Message& name, const std::function<Picture(const Progress&)>& make) {
    session_.activity.run(tr("Opening"), [this, name, make](const JobContext& context) {
        const Source source{{}, name, make(context.progress().part(0, 0.8))};
        context.post([this, document = readyToView({source}, context.progress().part(0.8, 1))] {
            session_.library.add(document);
        });
    });
}

bool Files::canOpen(const QMimeData& data) {
    return data.hasImage() || !localFilesIn(data).empty();
}

void Files::open(const QMimeData& data) {
    if (const std::vector<Path> paths = localFilesIn(data); !paths.empty()) {
        open(paths);
        return;
    }
    if (!data.hasImage()) {
        Q_EMIT session_.problem(tr("The clipboard holds neither an image nor a file."));
        return;
    }
    const QByteArray png = pngIn(data);
    const QImage image = png.isEmpty() ? data.imageData().value<QImage>() : QImage();
    openPicture(Tr::bilingual("Pasted image"), std::bind_front(pastedPicture, png, image));
}

void Files::reload(DocumentId id, const std::function<void()>& reloaded) {
    Library& library = session_.library;
    const Document* old = library.find(id);
    if (old == nullptr || !old->source.path || old->derivation) {
        return;
    }
    session_.activity.run(tr("Opening"), [&library, id, reloaded, path = *old->source.path,
                                          page = old->source.pageInFile(),
                                          cache = library.cache()](const JobContext& context) {
        context.post([&library, id, reloaded, document = loadDocument(path, page, cache, context.progress())] {
            // If something else was saved there meanwhile, the document is the only copy of its samples.
            if (const Document* open = library.find(id); open != nullptr && open->source.path) {
                library.replace(id, document);
                if (reloaded) {
                    reloaded();
                }
            }
        });
    });
}

void Files::save(const Source& source, const Path& path, const std::function<void()>& saved) {
    session_.activity.save([this, source, path, saved, options = storedSaveOptions()](const JobContext& context) {
        context.post(
            [this, source, path, saved, notices = saveStack(source.stack(), path, options, context.progress())] {
                // In another order, the file's pages would not be the document's.
                const bool exact = savesExactly(source.picture.image.layout(), path) && source.axes().places.empty();
                session_.library.markSaved(source, path, exact);
                addToRecentFiles(path);
                if (saved) {
                    saved(); // before the notices, which keep a closing window open
                }
                for (const QString& notice : translated(notices)) {
                    Q_EMIT session_.notice(notice);
                }
                Q_EMIT session_.done(tr("Saved %1").arg(displayText(path.filename())));
            });
    });
}

void Files::copy() {
    if (const Document* current = session_.library.current()) {
        session_.activity.run(tr("Copying"), [document = *current](const JobContext& context) {
            context.post([image = renderImage(document, 1, document.image().bounds())] {
                QGuiApplication::clipboard()->setImage(image);
            });
        });
    }
}

} // namespace pixelscope
