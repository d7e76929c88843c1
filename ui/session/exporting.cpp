#include "ui/session/exporting.h"

#include <QAbstractButton>
#include <QDir>
#include <QJsonArray>
#include <QMessageBox>
#include <QTemporaryFile>

#include <cerrno>

namespace pixelscope {
namespace {

const Export& exportFor(const Path& path, const std::vector<Export>& exports) {
    QStringList known;
    for (const Export& each : exports) {
        if (each.format.extensions.contains(extensionOf(path))) {
            return each;
        }
        known << u'.' + each.format.extensions.front();
    }
    throw InputError(Tr::bilingual("The name must end in one of: %1").arg(known.join(", ")));
}

void startExport(Session& session, QWidget* parent, const Export& chosen, const Path& path,
                 const std::function<void()>& saved) {
    std::function<QByteArray()> bytes = chosen.bytes;
    if (!chosen.onAnyThread) {
        bytes = [made = chosen.bytes()] { return made; };
    }
    const auto write = [&session, bytes, path, saved](const JobContext& context) {
        const auto save = [&] {
            const QByteArray made = bytes();
            context.progress().reach(1);
            saveBytes(made, path);
        };
        if (const auto failure = failureOf(path, save)) {
            throw InputError(failure->message);
        }
        context.post([&session, path, saved] {
            Q_EMIT session.done(Tr::tr("Saved %1").arg(displayText(path.filename())));
            if (saved) {
                saved();
            }
        });
    };
    const auto start = [&session, write] { session.activity.save(write); };
    // Of a view or a chart, it matters here only that it is 8-bit RGB.
    extensionOf(path) == "png" ? confirmReplacing(session, parent, path, {Canvas({1, 1, 3}).image()}, {}, start)
                               : start();
}

} // namespace

void confirmReplacing(Session& session, QWidget* parent, const Path& path, const Picture& picture, const Axes& axes,
                      const std::function<void()>& replace) {
    QStringList open;
    for (const Document& document : session.library.documents()) {
        if (document.source.isIn(path) && !document.derivation && !document.image().isCopyOf(picture.image)) {
            open << Tr::tr("the samples of %1, which is open").arg(document.source.label());
        }
    }
    session.activity.save([=](const JobContext& context) {
        const QStringList losses = open + translated(lossesOfReplacing(path, picture, axes));
        if (losses.isEmpty()) {
            context.post(replace);
            return;
        }
        context.post([=] {
            auto* box = new QMessageBox(QMessageBox::Warning, {},
                                        Tr::tr("Replace %1? This would be lost:").arg(displayText(path.filename())) +
                                            "\n• " + losses.join("\n• "),
                                        QMessageBox::Yes | QMessageBox::Cancel, parent);
            box->setTextFormat(Qt::PlainText);
            box->setDefaultButton(QMessageBox::Cancel);
            box->setAttribute(Qt::WA_DeleteOnClose);
            QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, parent, replace);
            box->open();
        });
    });
}

void askAndExport(Session& session, QWidget* parent, const QString& suggestedStem, const std::vector<Export>& exports,
                  const std::function<void()>& saved) {
    std::vector<FileFormat> formats;
    std::ranges::transform(exports, std::back_inserter(formats), &Export::format);
    askWhereToSave(parent, suggestedStem, formats, [&session, parent, exports, saved](const Path& path) {
        Q_EMIT session.attempted();
        if (const auto failure =
                failureOf(path, [&] { startExport(session, parent, exportFor(path, exports), path, saved); })) {
            Q_EMIT session.problem(failure->message.translated());
        }
    });
}

void askAndExportRecords(Session& session, QWidget* parent, const QString& suffix, const Operation& operation,
                         const std::function<std::vector<Record>()>& records, std::vector<Export> exports) {
    const auto csv = [=] {
        const std::vector<Record> all = records();
        QByteArray text = csvHeader(csvColumns(operation, all.front().plan.arguments));
        for (const Record& record : all) {
            text += csvLines(operation, record);
        }
        return text;
    };
    const auto json = [=] {
        QJsonArray results;
        for (const Record& record : records()) {
            results << toJson(operation, record);
        }
        return toJsonText({{"results", results}});
    };
    exports.insert(exports.end(), {{{"CSV", {"csv"}}, csv, true}, {{"JSON", {"json"}}, json, true}});
    askAndExport(session, parent, session.library.current()->stem().translated() + u'-' + suffix, exports);
}

void askAndExportRecord(Session& session, QWidget* parent, const QString& suffix, const Operation& operation,
                        const Record& record, std::vector<Export> exports) {
    askAndExportRecords(
        session, parent, suffix, operation, [record] { return std::vector{record}; }, std::move(exports));
}

FileFormat recipeFormat() {
    return {Tr::tr("Recipe"), {"json"}};
}

void saveRecipe(Session& session, QWidget* parent, const Recipe& recipe) {
    askWhereToSave(parent, "recipe", {recipeFormat()}, [&session, parent, recipe](const Path& path) {
        startExport(session, parent, {recipeFormat(), [=] { return recipeText(recipe, path.parent_path()); }, true},
                    path, {});
    });
}

void appendTo(QTemporaryFile& file, const QByteArray& bytes) {
    const QString folder = displayText(temporaryFolder());
    if (!file.isOpen()) {
        file.setFileTemplate(folder + "/pixelscope");
    }
    if (!(file.isOpen() || file.open()) || file.write(bytes) != bytes.size() || !file.flush()) {
        // Qt has no words for a write that stops half way, as it does on a full disk. Windows sets no errno.
        const Message cause = onWindows ? Message(file.errorString()) : systemMessage(errno);
        throw InputError(Tr::bilingual("The temporary folder %1 cannot be written: %2").arg(folder, cause));
    }
}

} // namespace pixelscope
