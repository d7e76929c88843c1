#include "ui/widgets/code_field.h"

#include "core/operations/kernel/operation.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace pixelscope {
namespace {

/// Each is its name, a line break and its text; the latest first.
constexpr auto draftsKey = "kernel/drafts";

QStringList storedDrafts() {
    return QSettings().value(draftsKey).toStringList();
}

QString draftOf(const KernelCode& code) {
    return code.name + u'\n' + code.text;
}

KernelCode codeOfDraft(const QString& draft) {
    return {draft.section(u'\n', 0, 0), draft.section(u'\n', 1)};
}

FileFormat kernelFormat() {
    return {"OpenCL C", {"cl"}};
}

KernelCode loadCode(const Path& file) {
    auto code = std::get<KernelCode>(kernelOperation().parameters.front().parse(losslessText(file)));
    code.name = displayText(file.filename());
    return code;
}

QMessageBox* messageBox(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(QMessageBox::Warning, {}, text, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

CodeField::CodeField() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(fontMetrics().horizontalAdvance("tiled-blur.cl *") + 32);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &CodeField::fillMenu);
    typing_.setSingleShot(true);
    typing_.setInterval(300);
    typing_.callOnTimeout([this] {
        storeDraft();
        Q_EMIT edited();
        Q_EMIT paused();
    });
    // Editors save in several steps, and often by replacing the file, which ends the watch on it.
    settling_.setSingleShot(true);
    settling_.setInterval(100);
    settling_.callOnTimeout(this, &CodeField::followFile);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
    const QStringList drafts = storedDrafts();
    adopt(drafts.isEmpty() ? kernelExamples().front() : codeOfDraft(drafts.front()));
}

CodeField::~CodeField() {
    storeDraft();
}

void CodeField::setCode(const KernelCode& code) {
    if (code != code_ && !typing_.isActive()) {
        adopt(code);
    }
}

void CodeField::adopt(const KernelCode& code) {
    typing_.stop();
    storeDraft();
    stored_ = draft_ = !code.file && storedDrafts().contains(draftOf(code)) ? draftOf(code) : QString();
    // An earlier state of the same editing still belongs to its file.
    if (code.file || code.name != original_.name || !original_.file) {
        original_ = draft_.isEmpty() ? code : KernelCode{code.name, {}};
        if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
            watcher_.removePaths(watched);
        }
        if (code.file) {
            watcher_.addPaths({losslessText(*code.file), losslessText(code.file->parent_path())});
        }
    }
    code_ = code;
    announce();
}

void CodeField::choose(const KernelCode& code) {
    original_ = {};
    adopt(code);
    Q_EMIT edited();
    Q_EMIT paused();
}

void CodeField::type(const QString& text) {
    const bool isOriginal = text == QString(original_.text).remove(u'\r');
    code_ = isOriginal ? original_ : KernelCode{code_.name, text};
    draft_ = isOriginal ? QString() : draftOf(code_);
    typing_.start();
    announce();
}

void CodeField::announce() {
    setText(withLiteralAmpersands(code_.name) + (isUnsaved() ? " *" : ""));
    Q_EMIT changed();
}

void CodeField::storeDraft() {
    if (draft_ != stored_) {
        QStringList drafts = storedDrafts();
        drafts.removeAll(std::exchange(stored_, draft_));
        drafts.removeAll(draft_);
        QSettings().setValue(draftsKey, draft_.isEmpty() ? drafts : QStringList{draft_} + drafts);
    }
}

void CodeField::followFile() {
    std::optional<KernelCode> now;
    if (!original_.file || failureOf({}, [&] { now = loadCode(*original_.file); })) {
        return;
    }
    if (!watcher_.files().contains(losslessText(*now->file))) {
        watcher_.addPath(losslessText(*now->file));
    }
    if (now->text != original_.text) {
        code_.file ? choose(*now) : Q_EMIT diverged();
    }
}

void CodeField::open() {
    askForFile(this, kernelFormat(), [this](const Path& file) { attempt([&] { choose(loadCode(file)); }); });
}

void CodeField::save() {
    bool untouched = false;
    failureOf({}, [&] { untouched = original_.file && loadCode(*original_.file).text == original_.text; });
    untouched && !code_.text.contains(QChar::ReplacementCharacter) ? write(Path(*original_.file)) : saveAs();
}

void CodeField::saveAs() {
    askWhereToSave(this, QFileInfo(code_.name).completeBaseName(), {kernelFormat()},
                   [this](const Path& file) { write(file); });
}

void CodeField::write(const Path& file) {
    attempt([&] {
        QString text = code_.text;
        if (original_.file && isSameFile(*original_.file, file) && text.contains(QChar::ReplacementCharacter)) {
            throw InputError(aboutFile(file, Tr::bilingual("It is not in UTF-8, and the characters shown as %1 would "
                                                           "be lost. Retype them, or choose another name.")
                                                 .arg(QString(QChar::ReplacementCharacter))));
        }
        if (original_.text.contains("\r\n")) {
            text.remove(u'\r').replace(u'\n', "\r\n");
        }
        saveBytes(text.toUtf8(), file);
        draft_.clear();
        choose({displayText(file.filename()), text, absolutePath(file)});
    });
}

void CodeField::fillMenu() {
    storeDraft();
    menu()->clear();
    menu()->addAction(tr("Open…"), this, &CodeField::open);
    menu()->addSection(tr("Examples"));
    for (const KernelCode& example : kernelExamples()) {
        menu()->addAction(example.name, this, [this, example] { choose(example); });
    }
    QStringList others = storedDrafts();
    others.removeAll(draft_);
    if (!others.isEmpty()) {
        menu()->addSection(tr("Not saved"));
        for (const QString& draft : others) {
            const KernelCode code = codeOfDraft(draft);
            const QString lines = tr("%n line(s)", nullptr, static_cast<int>(code.text.trimmed().count(u'\n')) + 1);
            menu()->addAction(withLiteralAmpersands(code.name) + " *\t" + lines, this, [this, code] { choose(code); });
        }
        menu()->addAction(tr("Discard These"), this,
                          [this] { QSettings().setValue(draftsKey, QStringList(isUnsaved() ? 1 : 0, draft_)); });
    }
}

void CodeField::attempt(const std::function<void()>& step) {
    if (const std::optional<Failure> failure = failureOf({}, step)) {
        messageBox(this, failure->message.translated(), QMessageBox::Close)->open();
    }
}

void askToRunCode(QWidget* parent, const std::vector<KernelCode>& code, const std::function<void()>& agreed) {
    if (code.empty()) {
        agreed();
        return;
    }
    QStringList names;
    QStringList texts;
    for (const KernelCode& one : code) {
        names << one.name;
        texts << "// " + draftOf(one);
    }
    QMessageBox* box = messageBox(
        parent,
        CodeField::tr("This holds a kernel: %1\n\nA kernel is code that runs with your rights. Allow it only if you "
                      "trust where it comes from.")
            .arg(names.join(", ")),
        QMessageBox::Cancel);
    box->setDetailedText(texts.join("\n\n"));
    QObject::connect(box->addButton(CodeField::tr("Allow"), QMessageBox::AcceptRole), &QPushButton::clicked, parent,
                     agreed);
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

} // namespace pixelscope
