#include "ui/diff/diff_form.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_form.h"
#include "ui/widgets/path_field.h"

#include <QFormLayout>
#include <QLineEdit>

namespace pixelscope {
namespace {

ParameterForm* diffOptionsForm() {
    Operation diff;
    diff.name = "diff";
    diff.parameters = diffParameters();
    auto* form = new ParameterForm("diff", diff, [](const Parameter&) { return true; });
    // What makes a check easier to pass does not outlast the window.
    Arguments kept = diff.withDefaults({});
    for (const char* name : {"ssim", "flip"}) {
        kept.set(name, form->arguments().value(name));
    }
    form->setArguments(kept);
    return form;
}

QStringList entriesOf(const QLineEdit& field) {
    QStringList entries = field.text().split(u';');
    std::ranges::transform(entries, entries.begin(), [](const QString& entry) { return entry.trimmed(); });
    entries.removeAll(QString());
    return entries;
}

} // namespace

DiffForm::DiffForm()
    : reference_(new PathField("diff/reference", tr("Reference"), tr("File or folder"), true)),
      candidateFields_(column({})), options_(diffOptionsForm()),
      suffixes_(textField("diff/suffix", tr("Suffixes"), tr("Such as x4; _out"))),
      ignored_(textField("diff/ignored", tr("Ignore"), "X,Y,W,H; …")),
      mask_(new PathField("diff/mask", tr("Mask"), tr("None"), true)) {
    QFormLayout* rows = options_->rows();
    rows->insertRow(0, suffixes_->accessibleName(), suffixes_);
    rows->addRow(ignored_->accessibleName(), ignored_);
    rows->addRow(tr("Mask"), mask_);
    addCandidateField();
    setWidget(holding(column({headingLabel(tr("Reference")), reference_, headingLabel(tr("Candidates")),
                              candidateFields_, headingLabel(tr("Options")), options_, Stretch()}),
                      0));
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(std::max(300, widget()->minimumSizeHint().width() + 30));

    connect(reference_, &PathField::changed, this, &DiffForm::changed);
    connect(mask_, &PathField::changed, this, &DiffForm::changed);
    connect(options_, &ParameterForm::edited, this, &DiffForm::changed);
}

QLineEdit* DiffForm::textField(const QString& objectName, const QString& title, const QString& help) const {
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setAccessibleName(title);
    field->setPlaceholderText(help);
    connect(field, &QLineEdit::textChanged, this, &DiffForm::changed);
    return field;
}

/// There is always an empty one at the end.
void DiffForm::addCandidateField() {
    auto* field = candidates_.emplace_back(new PathField("diff/candidate" + QString::number(candidates_.size() + 1),
                                                         tr("Candidates"), tr("File or folder"), true));
    candidateFields_->addWidget(field);
    connect(field, &PathField::changed, this, [this] {
        if (candidates_.back()->path()) {
            addCandidateField();
        }
        Q_EMIT changed();
    });
}

DiffRequest DiffForm::request() const {
    DiffRequest request{
        reference_->path().value_or(Path()), {}, {options_->arguments()}, mask_->path(), entriesOf(*suffixes_)};
    for (const PathField* field : candidates_) {
        if (field->path()) {
            request.candidates.push_back(*field->path());
        }
    }
    if (!reference_->path() || request.candidates.empty()) {
        throw InputError(
            Tr::bilingual("Fill in “%1” first.").arg(reference_->path() ? tr("Candidates") : tr("Reference")));
    }
    for (const QString& text : entriesOf(*ignored_)) {
        request.options.ignored.push_back(std::get<Region>(ignoreParameter().parse(text)));
    }
    return request;
}

bool DiffForm::asksFor(const DiffRequest& earlier) const {
    const auto fields = [](const DiffRequest& of) {
        return std::tuple(of.reference, of.candidates, of.options.arguments, of.options.ignored, of.mask, of.suffixes);
    };
    try {
        return fields(request()) == fields(earlier);
    } catch (const InputError&) {
        return false;
    }
}

QStringList DiffForm::reworded(const Messages& messages) const {
    QStringList texts;
    for (const Message& message : messages) {
        texts << options_->reworded(message).translated();
    }
    return texts;
}

void DiffForm::takeOpenImages(const Library& library) {
    std::vector<Path> others;
    for (const Document& document : library.documents()) {
        if (!document.source.path) {
            throw InputError(Tr::bilingual("%1 is in no file yet. Save it first.").arg(document.source.name));
        }
        if (&document != library.current()) {
            others.push_back(*document.source.path);
        }
    }
    if (reference_->path() != library.current()->source.path) {
        clearIgnored();
    }
    reference_->setPath(*library.current()->source.path);
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
        candidates_[index]->setPath(index < others.size() ? others[index] : Path());
    }
}

void DiffForm::addIgnored(const Region& region) {
    ignored_->setText((entriesOf(*ignored_) << regionText(region)).join("; "));
    ensureWidgetVisible(ignored_);
}

void DiffForm::clearIgnored() {
    ignored_->clear();
}

} // namespace pixelscope
