#pragma once

#include "ui/session/session.h"

class QLabel;

namespace pixelscope {

class ParameterForm;

/// Makes results, with any operation that makes an image. While a result is shown and its inputs are left alone, any
/// other change remakes it in place. Its actions run the operations.
class OperationPanel : public QWidget {
    Q_OBJECT

public:
    /// The operations that are named have a panel that measures their results.
    OperationPanel(Session& session, QStringList measuredElsewhere);

private:
    struct Form {
        QWidget* widget;
        ParameterForm* parameters;
        std::vector<QComboBox*> inputs = {};
        QWidget* swap = nullptr;
    };

    void addForm(const Operation& operation);
    const Operation& operation() const;
    const Form& form() const;
    void showForm();
    void followCurrent();
    /// The first two change places if they go together only that way round.
    void pick(PerInput<Source> inputs);
    void showInputs();
    /// The hint says what is wrong when there is none.
    std::optional<Recipe> checkedRecipe();
    void add();
    void remake();
    /// Without a result to replace, adds a new one.
    void compute(Job& job, const Recipe& recipe, std::optional<DocumentId> replaced);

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

} // namespace pixelscope
