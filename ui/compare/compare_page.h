#pragma once

#include "core/jobs/comparison.h"
#include "ui/session/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QRadioButton;
class QSpinBox;

namespace pixelscope {

class ComparisonTabs;

/// Is a device faster, and is it right?
class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(Session& session);

private:
    QWidget* makeControls();
    void listDevices();
    void followLibrary();
    void presentProperties();
    std::vector<DeviceInfo> tickedDevices() const;
    void run();
    void adopt(const Comparison& comparison);
    void loadBaseline(const Path& path);

    Session& session_;
    Job job_;

    QListWidget* devices_ = nullptr;
    QRadioButton* onImage_ = nullptr;
    QRadioButton* onScenes_ = nullptr;
    QComboBox* largest_ = nullptr;
    QSpinBox* repeats_ = nullptr;
    QPushButton* save_ = nullptr;
    QLabel* baseline_ = nullptr;
    ComparisonTabs* tabs_ = nullptr;
};

} // namespace pixelscope
