#pragma once

#include "core/batch/subtraction_batch.h"
#include "ui/session/session.h"

#include <QJsonArray>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace pixelscope {

class MethodForm;
class PathField;
class TextTable;

/// A subtraction or a histogram of every image in a folder.
class BatchPage : public QWidget {
    Q_OBJECT

public:
    explicit BatchPage(Session& session);

private:
    /// One file's result, in every form that it may be wanted in.
    struct Row {
        QStringList cells;
        QByteArray csv;
        QJsonObject json;
        bool amiss;
    };

    QWidget* makeSubtractionForm();
    void run();
    void runSubtractions(const Path& folder);
    void runHistograms(const Path& folder);
    void begin(const QStringList& headings, const QByteArray& csvHeader);
    void addRow(const Row& row);

    Session& session_;
    Job job_;
    QByteArray csv_;
    QJsonArray json_;
    QJsonArray unpaired_;
    int amiss_ = 0;

    QComboBox* operation_;
    PathField* fine_;
    PathField* coarse_ = nullptr;
    PathField* output_ = nullptr;
    MethodForm* method_ = nullptr;
    QCheckBox* ssim_ = nullptr;
    QCheckBox* overwrite_ = nullptr;
    QDoubleSpinBox* limit_ = nullptr;
    TextTable* table_;
    QLabel* summary_;
    QWidget* save_ = nullptr;
};

} // namespace pixelscope
