#include "ui/kernel/kernel_panel.h"

#include "core/operations/kernel/operation.h"
#include "ui/kernel/code_editor.h"
#include "ui/widgets/code_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_form.h"

#include <QListWidget>
#include <QRegularExpression>

namespace pixelscope {
namespace {

bool isKernelResult(const Document* document) {
    return document != nullptr && document->derivation && document->derivation->making.operation.runsCode();
}

} // namespace

KernelPanel::KernelPanel(Session& session)
    : FiguresPanel(session, Tr::tr("Kernel")), editor_(new CodeEditor), findings_(new QListWidget),
      status_(plainLabel("kernel/status")), checking_(session.activity, "Oclgrind") {
    editor_->setObjectName("kernel/editor");
    editor_->setAccessibleName(windowTitle());
    findings_->setObjectName("kernel/findings");
    findings_->setAccessibleName(tr("Errors"));
    findings_->setWordWrap(true);
    findings_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    findings_->setFixedHeight(6 * fontMetrics().lineSpacing());
    findings_->hide();
    for (const auto picked : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(findings_, picked, this,
                [this](const QListWidgetItem* item) { editor_->goToLine(item->data(Qt::UserRole).toInt()); });
    }
}

void KernelPanel::edit(CodeField* field, const Steps& steps) {
    field_ = field;
    form_ = qobject_cast<ParameterForm*>(field->parentWidget());
    form_->parentWidget()->installEventFilter(this);

    QToolButton* open = iconButton("open", tr("Open a kernel"));
    QToolButton* save = iconButton("save", tr("Save the kernel"));
    auto* examples = new QPushButton(CodeField::tr("Examples"));
    examples->setMenu(field->menu());
    QPushButton* check =
        runButton("kernel/check", tr("Check in Oclgrind"), checking_, [this, &steps] { this->check(steps); });
    check->setToolTip(hasOclgrind() ? tr("Look for races and for accesses out of bounds, on a crop.")
                                    : Tr::tr("Oclgrind is not installed."));
    setContents(this, column({row({open, save, examples, Stretch(), check}), editor_, findings_, status_}),
                {6, 6, 6, 6});
    connect(open, &QToolButton::clicked, field, &CodeField::open);
    connect(save, &QToolButton::clicked, field, &CodeField::save);
    connect(editor_, &CodeEditor::saveWanted, field, &CodeField::save);

    editor_->replaceText(field->code().text);
    connect(editor_, &CodeEditor::typed, field, &CodeField::type);
    connect(field, &CodeField::changed, this, [this] {
        checking_.cancel();
        editor_->replaceText(field_->code().text);
    });
    connect(field, &CodeField::edited, this, [this] {
        Q_EMIT session_.attempted();
        status_->clear();
        const std::optional<Failure> failure = failureOf({}, [this] { UserKernel(field_->code()).form(); });
        showFindings(failure ? failure->message.translated() : QString());
    });
    connect(field, &CodeField::diverged, this, [this] {
        status_->setText(tr("Another program has changed the file. Your text stays, and saving it asks where."));
    });
    const auto followLibrary = [this, check] {
        check->setEnabled(hasOclgrind() && current() != nullptr);
        showResult();
    };
    connect(&session_.library, &Library::currentChanged, this, followLibrary);
    followLibrary();

    // Errors are ordinary while one types, and a banner for each would shake the window.
    session_.showInPlace = [self = QPointer(this)](const Failure& failure) {
        const bool own =
            self && self->isVisible() && failure.message.english().startsWith(self->field_->code().name + u':');
        if (own) {
            self->showFindings(failure.message.translated());
            self->status_->setText(isKernelResult(self->current()) ? tr("The last good result is shown.") : QString());
        }
        return own;
    };
}

void KernelPanel::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(hasShown_, true)) {
        QTimer::singleShot(0, this,
                           [this] { Q_EMIT widthWanted(editor_->fontMetrics().horizontalAdvance(QString(72, u'0'))); });
    }
}

bool KernelPanel::suits(const Document& document) const {
    return document.derivation ? isKernelResult(&document) : form_ != nullptr && !form_->parentWidget()->isHidden();
}

void KernelPanel::askAndExport() {
    field_->saveAs();
}

bool KernelPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShowToParent) {
        Q_EMIT frontWanted();
    }
    return false;
}

void KernelPanel::showFindings(const QString& text) {
    const QRegularExpression placed(u'^' + QRegularExpression::escape(field_->code().name) + R"(:(?:(\d+):)? (.*))");
    findings_->clear();
    QList<int> lines;
    for (const QString& finding : text.split(u'\n', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = placed.match(finding);
        lines << match.captured(1).toInt();
        auto* item = new QListWidgetItem(lines.back() > 0 ? tr("Line %1: %2").arg(match.captured(1), match.captured(2))
                                         : match.hasMatch() ? match.captured(2)
                                                            : finding);
        item->setData(Qt::UserRole, lines.back());
        findings_->addItem(item);
    }
    findings_->setHidden(lines.isEmpty());
    editor_->markLines(lines);
}

void KernelPanel::showResult() {
    if (isKernelResult(current()) && shown_.lock() != current()->derivation) {
        const Derivation& made = *current()->derivation;
        shown_ = current()->derivation;
        showFindings(translated(made.result.notices).join(u'\n'));
        status_->setText(made.description().section(u'\n', -1));
    }
}

void KernelPanel::check(const Steps& steps) {
    session_.attempt([&] {
        Request request{{}, form_->arguments()};
        const PerInput<Source> inputs =
            isKernelResult(current()) ? steps.makingOf(*current()).inputs : PerInput<Source>{current()->source};
        // A kernel that has never run has no further images yet, and the first serves as well to find its faults.
        for (std::size_t index = 0; index < kernelOperation().inputsUsed(request.arguments); ++index) {
            request.inputs.emplace_back((index < inputs.size() && inputs[index] ? inputs[index] : inputs[0])->picture);
        }
        checking_.start([this, request](const JobContext& context) {
            context.post([this, findings = checkInOclgrind(request, context.progress())] {
                showFindings(translated(findings).join(u'\n'));
                status_->setText(findings.isEmpty()
                                     ? tr("Oclgrind has found no race and no access out of bounds in a crop.")
                                     : tr("Oclgrind has found these faults in a crop."));
            });
        });
    });
}

} // namespace pixelscope
