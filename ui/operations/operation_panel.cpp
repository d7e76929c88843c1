#include "ui/operations/operation_panel.h"

#include "ui/widgets/code_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_form.h"

#include <QCheckBox>
#include <QFormLayout>

namespace pixelscope {
namespace {

std::optional<Source> sourceOf(const Document* document) {
    return document != nullptr ? std::optional(document->source) : std::nullopt;
}

class OperationPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::OperationPanel)

public:
    OperationPanel(Session& session, Steps& steps, std::function<void(Making&)> suit)
        : session_(session), steps_(steps), suit_(std::move(suit)), chooser_(operationBox("images", operations_)),
          hint_(plainLabel("images/hint")) {
        setContents(this, column({chooser_}));
        for (const Operation& each : operations_) {
            addForm(each);
        }
        hint_->setAlignment(Qt::AlignTop);
        hint_->setMinimumHeight(3 * fontMetrics().lineSpacing());
        layout()->addWidget(hint_);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

        Library& library = session.library;
        connect(chooser_, &QComboBox::currentIndexChanged, this, &OperationPanel::showForm);
        connect(&steps, &Steps::additionWanted, this, &OperationPanel::add);
        connect(&steps, &Steps::restored, this, [this] {
            followed_ = {};
            followCurrent();
        });
        connect(&library, &Library::currentChanged, this, &OperationPanel::followCurrent);
        connect(&library, &Library::companionChanged, this, &OperationPanel::pairWhatShows);
        connect(&library, &Library::paired, this, [this, &library](DocumentId first, DocumentId second) {
            pick({sourceOf(library.find(first)), sourceOf(library.find(second))});
        });
        showForm();
    }

private:
    struct Form {
        QWidget* widget;
        ParameterForm* parameters;
        std::vector<QComboBox*> inputs = {};
        QWidget* swap = nullptr;
        QCheckBox* wholeStack = new QCheckBox(tr("Whole stack"));
    };

    void addForm(const Operation& operation) {
        QAction* action = makeAction(this, operation.making->action);
        addAction(action);
        connect(action, &QAction::triggered, this, [this, index = static_cast<int>(forms_.size())] {
            chooser_->setCurrentIndex(index);
            add();
        });
        QPushButton* button = pushButton(action);
        button->setObjectName(controlKey("images", operation, "run"));
        auto* parameters = new ParameterForm("images", operation, [](const Parameter& each) {
            return each.role == Parameter::Role::Image || each.role == Parameter::Role::Limit;
        });
        connect(parameters, &ParameterForm::edited, this, [this] { remake(); });
        connect(parameters, &ParameterForm::dragged, this, [this] { remake(true); });
        if (const auto* code = parameters->findChild<CodeField*>()) {
            connect(code, &CodeField::edited, this, &OperationPanel::showInputs);
            connect(code, &CodeField::paused, this, [this, index = static_cast<int>(forms_.size())] {
                chooser_->setCurrentIndex(index);
                if (!edited_ && checkedMaking()) {
                    add();
                }
            });
        }
        Form& made = forms_.emplace_back(Form{holding(column({parameters, button}), 0), parameters});
        layout()->addWidget(made.widget);
        parameters->rows()->addRow(QString(), made.wholeStack);
        made.wholeStack->setObjectName(controlKey("images", operation, "whole-stack"));
        made.wholeStack->setChecked(true);
        connect(made.wholeStack, &QCheckBox::clicked, this, [this] {
            renewInputs();
            remake();
        });

        for (int index = 0; const Input& input : operation.inputs) {
            QComboBox* box = made.inputs.emplace_back(comboBox(input.title));
            box->setObjectName(controlKey("images", operation, input.name));
            if (!input.isRequired()) {
                box->addItem(input.absentTitle, 0);
            }
            listDocumentsIn(box, session_.library);
            connect(box, &QComboBox::activated, this, [this] {
                PerInput<Source> picked;
                for (const QComboBox* each : form().inputs) {
                    picked.push_back(sourceOf(session_.library.find(DocumentId{each->currentData().toInt()})));
                }
                pick(picked);
            });
            QBoxLayout* field = row({box});
            if (index == 1) {
                QToolButton* swap = iconButton("swap", tr("Swap the images"));
                connect(swap, &QToolButton::clicked, this, [this] {
                    std::swap(inputs_[0], inputs_[1]);
                    showInputs();
                    remake();
                });
                field->addWidget(made.swap = swap);
            }
            parameters->rows()->insertRow(index++, input.title, field);
        }
    }

    const Operation& operation() const { return operations_.at(static_cast<std::size_t>(chooser_->currentIndex())); }

    const Form& form() const { return forms_.at(static_cast<std::size_t>(chooser_->currentIndex())); }

    void showForm() {
        const QList<QKeySequence> keys{Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter};
        for (int index = 0; const Form& each : forms_) {
            each.widget->setVisible(&each == &form());
            actions().at(index++)->setShortcuts(&each == &form() ? keys : QList<QKeySequence>());
        }
        const bool paired = !edited_ && inputs_.size() > 1 && inputs_[1];
        pick({paired ? inputs_[0] : sourceOf(session_.library.current()), paired ? inputs_[1] : std::nullopt});
        pairWhatShows();
    }

    void followCurrent() {
        const Library& library = session_.library;
        const Document* current = library.current();
        const DocumentId id = current != nullptr ? current->id() : DocumentId();
        const bool moved = std::exchange(followed_, id) != id;
        if (moved) {
            edited_.reset();
        }
        if (moved && current != nullptr && current->derivation) {
            const Making making = steps_.makingOf(*current);
            const auto made = std::ranges::find(operations_, making.operation.name, &Operation::name);
            chooser_->setCurrentIndex(static_cast<int>(made - operations_.begin()));
            edited_ = id;
            inputs_ = making.inputs;
            form().parameters->setArguments(making.arguments);
            form().wholeStack->setChecked(making.wholeStack);
        } else if (!edited_) {
            // Inputs follow a reload, and must not keep a closed image alive.
            for (std::optional<Source>& input : inputs_) {
                input = sourceOf(input ? library.find(input->id) : nullptr);
            }
            const bool amongInputs =
                std::ranges::any_of(inputs_, [id](const auto& one) { return one && one->id == id; });
            if (!inputs_.front() || (moved && !amongInputs)) {
                // What a command takes as an option serves image after image.
                for (std::size_t index = 1; index < inputs_.size(); ++index) {
                    inputs_[index] = operation().inputs[index].isOption() ? inputs_[index] : std::nullopt;
                }
                inputs_.front() = sourceOf(current);
                suitSettings();
            }
        }
        showInputs();
        if (moved) {
            pairWhatShows();
        }
    }

    void pairWhatShows() {
        const Library& library = session_.library;
        const Document* first = library.current();
        const Document* second = library.showsCompanion() ? library.companion() : nullptr;
        const auto isInput = [this](const Document* document) {
            return std::ranges::any_of(inputs_,
                                       [&](const auto& input) { return input && input->id == document->id(); });
        };
        if (!edited_ && second != nullptr && inputs_.size() > 1 && !operation().inputs[1].isOption() &&
            !(isInput(first) && isInput(second))) {
            pick({first->source, second->source});
        }
    }

    /// What `suit_` has set gives way again, unless the user has changed it since.
    void suitSettings() {
        failureOf({}, [this] {
            ParameterForm* parameters = form().parameters;
            Making making = makingOf(inputs_, parameters->arguments());
            for (const Parameter& parameter : operation().parameters) {
                const QString& name = parameter.name;
                if (unsuited_.value(name) != suited_.value(name) &&
                    making.arguments.value(name) == suited_.value(name)) {
                    making.arguments.set(name, unsuited_.value(name));
                }
            }
            unsuited_ = making.arguments;
            suit_(making);
            parameters->setArguments(suited_ = making.arguments);
        });
    }

    /// To the planes that the open ones show now.
    void renewInputs() {
        for (std::optional<Source>& input : inputs_) {
            if (const Document* open = input ? session_.library.find(input->id) : nullptr) {
                input = open->source;
            }
        }
    }

    Making makingOf(const PerInput<Source>& inputs, const Arguments& arguments = {}) const {
        Making making{operation(), inputs, arguments, form().wholeStack->isChecked()};
        for (std::size_t index = inputsUsed(); index < inputs.size(); ++index) {
            making.inputs[index].reset();
        }
        return making;
    }

    std::size_t inputsUsed() const {
        std::size_t used = operation().inputs.size();
        if (operation().inputsUsed) {
            failureOf({}, [&] { used = operation().inputsUsed(form().parameters->arguments()); });
        }
        return used;
    }

    /// The first two change places if they go together only that way round.
    void pick(PerInput<Source> inputs) {
        inputs_ = std::move(inputs);
        inputs_.resize(operation().inputs.size());
        if (inputs_.size() > 1 && inputs_[0] && inputs_[1]) {
            form().parameters->unsetAll();
            PerInput<Source> swapped = inputs_;
            std::swap(swapped[0], swapped[1]);
            if (!makingOf(inputs_).plans() && makingOf(swapped).plans()) {
                inputs_ = swapped;
            }
        }
        edited_.reset();
        suitSettings();
        showInputs();
    }

    void showInputs() {
        const std::size_t used = inputsUsed();
        for (std::size_t index = 0; QComboBox * box : form().inputs) {
            form().parameters->rows()->setRowVisible(static_cast<int>(index), index < used);
            const std::optional<Source>& input = inputs_[index++];
            // A result may have outlived its input.
            box->setPlaceholderText(input ? input->label() : QString());
            box->setCurrentIndex(box->findData(input ? static_cast<int>(input->id) : 0));
        }
        if (form().swap != nullptr) {
            form().swap->setEnabled(inputs_[0] && inputs_[1]);
        }
        const bool anyStack = std::ranges::any_of(inputs_, [](const auto& input) { return input && input->planes; });
        form().parameters->rows()->setRowVisible(form().wholeStack, anyStack && !operation().removedAxis);
        setEnabled(session_.library.current() != nullptr);
        checkedMaking();
    }

    /// The hint says what is wrong when there is none.
    std::optional<Making> checkedMaking() {
        hint_->setForegroundRole(QPalette::PlaceholderText);
        hint_->setText(edited_ ? tr("Changes apply to the result that is shown. The button adds another.")
                               : operation().summary);
        try {
            Making making = makingOf(inputs_, form().parameters->arguments());
            form().parameters->showPlanned(making.plan().arguments);
            return making;
        } catch (const InputError& error) {
            form().parameters->showPlanned({});
            if (inputs_.front()) {
                hint_->setForegroundRole(QPalette::WindowText);
                hint_->setText(error.message().translated());
            }
            return std::nullopt;
        }
    }

    void add() {
        Q_EMIT session_.attempted();
        renewInputs();
        if (const auto making = checkedMaking()) {
            steps_.add(*making);
        } else {
            Q_EMIT session_.problem(hint_->text());
        }
    }

    void remake(bool dragging = false) {
        if (const auto making = checkedMaking(); making && edited_) {
            steps_.change(*edited_, *making, dragging);
        }
    }

    Session& session_;
    Steps& steps_;
    std::function<void(Making&)> suit_;
    Arguments unsuited_;
    Arguments suited_;
    std::vector<Operation> operations_ = imageOperations();
    std::vector<Form> forms_;
    PerInput<Source> inputs_;
    std::optional<DocumentId> edited_;
    DocumentId followed_{};

    QComboBox* chooser_;
    QLabel* hint_;
};

} // namespace

QWidget* operationPanel(Session& session, Steps& steps, const std::function<void(Making&)>& suit) {
    return new OperationPanel(session, steps, suit);
}

} // namespace pixelscope
