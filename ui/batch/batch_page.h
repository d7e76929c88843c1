#pragma once

#include "core/jobs/batch.h"
#include "ui/session/session.h"

class QCheckBox;
class QLabel;

namespace pixelscope {

class ParameterForm;
class PathField;
class TextTable;

/// One operation on every image in a folder.
class BatchPage : public QWidget {
    Q_OBJECT

public:
    explicit BatchPage(Session& session);

    bool unsaved() const { return unsaved_; }
    void saveResults(const std::function<void()>& saved = {});

private:
    class Log;
    struct Form {
        ParameterForm* parameters;
        std::vector<PathField*> inputs;
        PathField* output = nullptr;
        QCheckBox* overwrite = nullptr;
    };

    Form makeForm(const Operation& operation) const;
    void showChosenForm();
    /// Throws InputError.
    BatchRequest request() const;
    void run(const BatchRequest& request);
    void addRow(const QStringList& cells, bool amiss);

    Session& session_;
    Job job_;
    std::shared_ptr<Log> log_;
    int amiss_ = 0;
    bool unsaved_ = false;

    std::vector<Operation> operations_ = operations();
    std::vector<Form> forms_;
    QComboBox* chooser_;
    PathField* folder_;
    TextTable* table_;
    QLabel* summary_;
    QLabel* notices_;
    QPushButton* save_;
};

} // namespace pixelscope
