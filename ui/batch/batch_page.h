#pragma once

#include "ui/batch/batch_form.h"
#include "ui/session/session.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace pixelscope {

class BatchLog;
class PathField;
class TextTable;

/// One operation on every image in a folder.
class BatchPage : public QWidget {
    Q_OBJECT

public:
    explicit BatchPage(Session& session);

private:
    const BatchForm& chosenForm() const;
    void showChosenForm();
    void run();
    void addRow(const QStringList& cells, bool amiss);
    void saveResults();

    Session& session_;
    Job job_;
    std::shared_ptr<BatchLog> log_;
    int amiss_ = 0;

    std::vector<BatchForm*> forms_;
    QComboBox* operation_;
    PathField* folder_;
    TextTable* table_;
    QLabel* summary_;
    QPushButton* save_;
};

} // namespace pixelscope
