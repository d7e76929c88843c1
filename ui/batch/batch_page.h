#pragma once

#include "core/jobs/batch.h"
#include "ui/session/files.h"
#include "ui/session/table_page.h"

class QCheckBox;
class QLabel;

namespace pixelscope {

class ParameterForm;
class PathField;
class TextTable;

/// One operation, or a recipe, on every image in a folder.
class BatchPage : public TablePage {
    Q_OBJECT

public:
    BatchPage(Session& session, Files& files);

    bool unsaved() const override { return unsaved_; }
    void saveResults(const std::function<void()>& saved) override;

private:
    class Log;
    struct Form {
        ParameterForm* parameters;
        std::vector<PathField*> inputs;
        PathField* output = nullptr;
        QCheckBox* overwrite = nullptr;
    };

    Form makeForm(const Operation& operation) const;
    Form makeRecipeForm();
    void addOutputRows(Form& form, const Operation& operation, int place) const;
    void setRecipe(const Recipe& recipe);
    void showChosenForm();
    /// Throws InputError.
    BatchRequest request() const;
    void run(const BatchRequest& request);
    void addRow(const QStringList& cells, bool amiss, const std::pair<Path, int>& fileAndPage);

    Session& session_;
    Job job_;
    std::shared_ptr<Log> log_;
    int fileCount_ = 0;
    int amiss_ = 0;
    bool unsaved_ = false;

    std::vector<Operation> operations_ = operations();
    std::vector<Form> forms_; ///< the last is the recipe's
    Recipe recipe_;
    std::vector<std::pair<Path, int>> rowFiles_;
    QComboBox* chooser_;
    PathField* folder_;
    QLabel* steps_;
    QCheckBox* allPages_;
    QCheckBox* allBands_;
    TextTable* table_;
    QLabel* summary_;
    QLabel* notices_;
    QPushButton* save_;
};

} // namespace pixelscope
