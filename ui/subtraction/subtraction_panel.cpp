#include "ui/subtraction/subtraction_panel.h"

#include "core/ops/scale.h"
#include "ui/subtraction/method_form.h"
#include "ui/widgets/controls.h"

#include <QFormLayout>

namespace pixelscope {
namespace {

const Layout& layoutOf(const Source& source) {
    return source.picture.image.layout();
}

} // namespace

SubtractionPanel::SubtractionPanel(Session& session)
    : session_(session), adding_(session.activity, tr("Subtracting")), remaking_(session.activity, tr("Subtracting")),
      fineBox_(comboBox(tr("Fine"))), coarseBox_(comboBox(tr("Coarse"))), hint_(plainLabel("subtraction/hint")),
      subtract_(makeAction(this, tr("&Subtract"), {}, {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter})) {
    fineBox_->setObjectName("subtraction/fine");
    coarseBox_->setObjectName("subtraction/coarse");
    coarseBox_->addItem(tr("Derive from fine"), 0);
    listDocumentsIn(fineBox_, session.library);
    listDocumentsIn(coarseBox_, session.library);
    QToolButton* swapButton = iconButton("swap", tr("Swap fine and coarse"));
    swap_ = swapButton;
    auto* form = new QFormLayout;
    form->setSpacing(5);
    form->addRow(tr("Fine"), fineBox_);
    form->addRow(tr("Coarse"), row({coarseBox_, swapButton}));
    method_ = new MethodForm(form, "subtraction", this);
    QPushButton* button = pushButton(subtract_);
    button->setObjectName("subtraction/run");

    hint_->setAlignment(Qt::AlignTop);
    hint_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    setContents(this, column({headingLabel(tr("Subtraction")), form, button, hint_}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    const auto add = [this] {
        if (const auto recipe = checkedRecipe()) {
            compute(adding_, *recipe, std::nullopt);
        }
    };
    connect(subtract_, &QAction::triggered, this, add);
    connect(&adding_, &Job::redoWanted, this, add);
    connect(swapButton, &QToolButton::clicked, this, &SubtractionPanel::swap);
    connect(fineBox_, &QComboBox::activated, this, &SubtractionPanel::pickInputs);
    connect(coarseBox_, &QComboBox::activated, this, &SubtractionPanel::pickInputs);
    connect(method_, &MethodForm::edited, this, &SubtractionPanel::remake);
    connect(&session.devices, &DeviceHub::currentChanged, this, &SubtractionPanel::remake);
    Library& library = session.library;
    connect(&library, &Library::currentChanged, this, &SubtractionPanel::followCurrent);
    connect(&library, &Library::paired, this, [this, &library](DocumentId first, DocumentId second) {
        if (library.find(first) != nullptr && library.find(second) != nullptr) {
            pair(library.find(first)->source, library.find(second)->source);
        }
    });
    followCurrent();
}

void SubtractionPanel::followCurrent() {
    const Library& library = session_.library;
    const Document* current = library.current();
    const DocumentId id = current != nullptr ? current->id() : DocumentId();
    const bool moved = std::exchange(followed_, id) != id;
    if (moved) {
        edited_.reset();
    }
    if (moved && current != nullptr && current->derivation) {
        const Recipe& recipe = current->derivation->recipe;
        edited_ = id;
        fine_ = recipe.fine;
        coarse_ = recipe.coarse;
        method_->setOptions(recipe.options);
    } else if (!edited_) {
        // Inputs follow a reload, and must not keep a closed image alive.
        for (std::optional<Source>* input : {&fine_, &coarse_}) {
            const Document* open = *input ? library.find((*input)->id) : nullptr;
            *input = open != nullptr ? std::optional(open->source) : std::nullopt;
        }
        const bool withinPair = fine_ && coarse_ && (id == fine_->id || id == coarse_->id);
        if (!fine_ || (moved && !withinPair)) {
            fine_ = current != nullptr ? std::optional(current->source) : std::nullopt;
            coarse_.reset();
        }
    }
    showInputs();
}

void SubtractionPanel::pair(std::optional<Source> fine, std::optional<Source> coarse) {
    if (fine && coarse) {
        if (!findScale(layoutOf(*fine), layoutOf(*coarse)) && findScale(layoutOf(*coarse), layoutOf(*fine))) {
            std::swap(fine, coarse);
        }
        SubtractionOptions options = method_->options();
        options.scale.reset();
        method_->setOptions(options);
    }
    fine_ = std::move(fine);
    coarse_ = std::move(coarse);
    edited_.reset();
    showInputs();
}

void SubtractionPanel::pickInputs() {
    const auto picked = [this](const QComboBox* box) {
        const Document* document = session_.library.find(DocumentId{box->currentData().toInt()});
        return document != nullptr ? std::optional(document->source) : std::nullopt;
    };
    pair(picked(fineBox_), picked(coarseBox_));
}

void SubtractionPanel::swap() {
    std::swap(fine_, coarse_);
    showInputs();
    remake();
}

void SubtractionPanel::showInputs() {
    const auto select = [](QComboBox* box, const std::optional<Source>& input) {
        // A result may have outlived its input.
        box->setPlaceholderText(input ? input->label() : QString());
        box->setCurrentIndex(box->findData(input ? static_cast<int>(input->id) : 0));
    };
    select(fineBox_, fine_);
    select(coarseBox_, coarse_);
    swap_->setEnabled(fine_ && coarse_);
    setEnabled(session_.library.current() != nullptr);
    checkedRecipe();
}

std::optional<Recipe> SubtractionPanel::checkedRecipe() {
    std::optional<Recipe> recipe;
    QString hint;
    method_->showAutomaticScale(fine_ && coarse_ ? findScale(layoutOf(*fine_), layoutOf(*coarse_)) : defaultScale);
    try {
        if (fine_ && coarse_) {
            checkedScale(layoutOf(*fine_), layoutOf(*coarse_), method_->options().scale);
        }
        if (fine_) {
            recipe = Recipe{*fine_, coarse_, method_->options()};
        }
        hint = edited_ ? tr("Changes apply to the result that is shown. Subtract adds another.")
                       : tr("The fine image minus the enlarged coarse one.");
    } catch (const InputError& error) {
        hint = error.message().translated();
    }
    hint_->setText(hint);
    hint_->setForegroundRole(recipe || !fine_ ? QPalette::PlaceholderText : QPalette::WindowText);
    subtract_->setEnabled(recipe.has_value());
    return recipe;
}

void SubtractionPanel::remake() {
    if (const auto recipe = checkedRecipe(); recipe && edited_) {
        compute(remaking_, *recipe, edited_);
    }
}

void SubtractionPanel::compute(Job& job, const Recipe& recipe, std::optional<DocumentId> replaced) {
    job.start([this, lane = session_.devices.lane(), recipe, replaced](const JobContext& context) {
        context.post([this, replaced, document = makeResult(*lane, recipe, context.progress())] {
            if (replaced) {
                session_.library.replace(*replaced, document);
                return;
            }
            session_.library.add(document);
            for (const QString& notice : translated(document.notices)) {
                Q_EMIT session_.notice(notice);
            }
        });
    });
}

} // namespace pixelscope
