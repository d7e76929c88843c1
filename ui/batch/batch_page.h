#pragma once

#include "ui/batch/batch_form.h"
#include "ui/session/session.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace pixelscope {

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

    const BatchForm& chosenForm() const;
    void showChosenForm();
    void run();
    void startTable(const std::shared_ptr<Log>& log, const QStringList& headings);
    void addRow(const QStringList& cells, bool amiss);

    Session& session_;
    Job job_;
    std::shared_ptr<Log> log_;
    int amiss_ = 0;
    bool unsaved_ = false;

    std::vector<BatchForm*> forms_;
    QComboBox* operation_;
    PathField* folder_;
    TextTable* table_;
    QLabel* summary_;
    QPushButton* save_;
};

} // namespace pixelscope
