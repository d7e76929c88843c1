#include "ui/operations/operation_panel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_form.h"

#include <QFormLayout>

namespace pixelscope {
namespace {

std::optional<Source> sourceOf(const Document* document) {
    return document != nullptr ? std::optional(document->source) : std::nullopt;
}

class OperationPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::OperationPanel)

public:
    OperationPanel(Session& session, QStringList measuredElsewhere)
        : session_(session), measuredElsewhere_(std::move(measuredElsewhere)),
          adding_(session.activity, tr("Computing")), remaking_(session.activity, tr("Computing")),
          chooser_(operationBox("images", operations_)), hint_(plainLabel("images/hint")) {
        QLabel* heading = headingLabel(operation().title);
        setContents(this, column({heading, chooser_}));
        (operations_.size() > 1 ? static_cast<QWidget*>(heading) : chooser_)->hide();
        for (const Operation& each : operations_) {
            addForm(each);
        }
        hint_->setAlignment(Qt::AlignTop);
        hint_->setMinimumHeight(3 * fontMetrics().lineSpacing());
        layout()->addWidget(hint_);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

        Library& library = session.library;
        connect(chooser_, &QComboBox::currentIndexChanged, this, &OperationPanel::showForm);
        connect(&adding_, &Job::redoWanted, this, &OperationPanel::add);
        connect(&remaking_, &Job::redoWanted, this, &OperationPanel::remake);
        connect(&session.devices, &DeviceHub::currentChanged, this, &OperationPanel::remake);
        connect(&library, &Library::currentChanged, this, &OperationPanel::followCurrent);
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
        auto* parameters = new ParameterForm("images", operation,
                                             [](const Parameter& each) { return each.role == Parameter::Role::Image; });
        connect(parameters, &ParameterForm::edited, this, &OperationPanel::remake);
        Form& made = forms_.emplace_back(Form{holding(column({parameters, button}), 0), parameters});
        layout()->addWidget(made.widget);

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
            const Making& recipe = current->derivation->recipe;
            const auto made = std::ranges::find(operations_, recipe.operation.name, &Operation::name);
            chooser_->setCurrentIndex(static_cast<int>(made - operations_.begin()));
            edited_ = id;
            inputs_ = recipe.inputs;
            form().parameters->setArguments(recipe.arguments);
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
            }
        }
        showInputs();
    }

    /// The first two change places if they go together only that way round.
    void pick(PerInput<Source> inputs) {
        inputs_ = std::move(inputs);
        inputs_.resize(operation().inputs.size());
        if (inputs_.size() > 1 && inputs_[0] && inputs_[1]) {
            form().parameters->unsetAll();
            PerInput<Source> swapped = inputs_;
            std::swap(swapped[0], swapped[1]);
            if (!Making{operation(), inputs_}.plans() && Making{operation(), swapped}.plans()) {
                inputs_ = swapped;
            }
        }
        edited_.reset();
        showInputs();
    }

    void showInputs() {
        for (std::size_t index = 0; QComboBox * box : form().inputs) {
            const std::optional<Source>& input = inputs_[index++];
            // A result may have outlived its input.
            box->setPlaceholderText(input ? input->label() : QString());
            box->setCurrentIndex(box->findData(input ? static_cast<int>(input->id) : 0));
        }
        if (form().swap != nullptr) {
            form().swap->setEnabled(inputs_[0] && inputs_[1]);
        }
        setEnabled(session_.library.current() != nullptr);
        checkedRecipe();
    }

    /// The hint says what is wrong when there is none.
    std::optional<Making> checkedRecipe() {
        hint_->setForegroundRole(QPalette::PlaceholderText);
        hint_->setText(edited_ ? tr("Changes apply to the result that is shown. The button adds another.")
                               : operation().summary);
        try {
            Making recipe{operation(), inputs_, form().parameters->arguments()};
            form().parameters->showPlanned(recipe.plan().arguments);
            return recipe;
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
        if (const auto recipe = checkedRecipe()) {
            compute(adding_, *recipe, std::nullopt);
        } else {
            Q_EMIT session_.problem(hint_->text());
        }
    }

    void remake() {
        if (const auto recipe = checkedRecipe(); recipe && edited_) {
            compute(remaking_, *recipe, edited_);
        }
    }

    /// Without a result to replace, adds a new one.
    void compute(Job& job, const Making& recipe, std::optional<DocumentId> replaced) {
        job.start([this, device = session_.devices.device(), recipe, replaced,
                   withFigures = !measuredElsewhere_.contains(recipe.operation.name)](const JobContext& context) {
            context.post([this, replaced, document = makeResult(*device, recipe, withFigures, context.progress())] {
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

    Session& session_;
    QStringList measuredElsewhere_;
    Job adding_;
    Job remaking_;
    std::vector<Operation> operations_ = imageOperations();
    std::vector<Form> forms_;
    PerInput<Source> inputs_;
    std::optional<DocumentId> edited_;
    DocumentId followed_{};

    QComboBox* chooser_;
    QLabel* hint_;
};

} // namespace

QWidget* operationPanel(Session& session, const QStringList& measuredElsewhere) {
    return new OperationPanel(session, measuredElsewhere);
}

} // namespace pixelscope
