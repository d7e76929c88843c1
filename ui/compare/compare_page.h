#pragma once

#include "ui/compare/timing_charts.h"
#include "ui/session/session.h"

namespace pixelscope {

class OutputCards;
class TextTable;

/// Is a device faster, and is it right?
class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(Session& session);

private:
    QWidget* makeControls();
    QWidget* makeResults();
    void listDevices();
    void followLibrary();
    void presentProperties();
    std::vector<DeviceInfo> tickedDevices() const;
    void run();
    void adopt(const Comparison& comparison);
    void presentSelection();
    void loadBaseline(const Path& path);
    void saveReport();

    Session& session_;
    Job job_;
    ComparisonView view_;

    QListWidget* devices_ = nullptr;
    QRadioButton* onImage_ = nullptr;
    QRadioButton* onScenes_ = nullptr;
    QComboBox* largest_ = nullptr;
    QSpinBox* repeats_ = nullptr;
    QPushButton* save_ = nullptr;
    QLabel* baseline_ = nullptr;
    QComboBox* operation_ = nullptr;
    QComboBox* size_ = nullptr;
    StagesChart* stages_ = nullptr;
    ScalingChart* scaling_ = nullptr;
    TextTable* runs_ = nullptr;
    TextTable* setUp_ = nullptr;
    OutputCards* outputs_ = nullptr;
    QLabel* whyChosen_ = nullptr;
    TextTable* properties_ = nullptr;
};

} // namespace pixelscope
