#pragma once

#include "ui/compare/timing_charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"

namespace pixelscope {

/// The answer of a comparison, over tabs with its timings, its outputs and the devices' properties.
class ComparisonPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::ComparePage)

public:
    enum class State { Running, Stopped, Complete };

    ComparisonPanel();

    const ComparisonView& view() const { return view_; }
    DeviceMark markFor(const QString& device);

    /// Shown for as long as there are no runs.
    void setAdvice(const QString& text) { advice_->setText(text); }
    void showProperties(const std::vector<DeviceInfo>& devices, const Message& automaticChoice);
    void present(const Comparison& comparison, State state);
    /// With nothing to set it against, the baseline is shown itself.
    void setBaseline(const Comparison& baseline);
    std::vector<Export> exports() const;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeAnswer();
    QWidget* makeTimings();
    void presentAnswer();
    void presentTables();
    void presentSelection();
    void select(const DeviceRun& run);
    /// One that differs, or else one that failed, at the largest size; null if all is well.
    const DeviceRun* lastFault() const;
    QString sourceText() const;
    QString shownSpeedText() const;

    ComparisonView view_;
    State state_ = State::Complete;

    QWidget* answer_ = nullptr;
    QLabel* speed_ = plainLabel("compare/speed");
    QLabel* agreement_ = plainLabel("compare/agreement");
    QPushButton* showFault_ = new QPushButton(tr("Show Where"));
    QLabel* source_ = plainLabel("compare/source");
    QTabWidget* tabs_ = new QTabWidget;
    QComboBox* operation_ = comboBox(tr("Operation"));
    QComboBox* size_ = comboBox(tr("Size"));
    QStackedWidget* timings_ = new QStackedWidget;
    QLabel* advice_ = plainLabel("compare/advice");
    QLabel* operationSpeed_ = plainLabel("compare/operation-speed");
    std::vector<Chart*> charts_{stagesChart(view_), scalingChart(view_), bandwidthChart(view_)};
    TextTable* runs_ = new TextTable("compare/table", tr("Timings"), TextTable::Fit::Scrolling);
    QLabel* terms_ = plainLabel("compare/terms");
    QScrollArea* outputs_ = new QScrollArea;
    TextTable* setUp_ = new TextTable("compare/set-up", tr("Set-up times"), TextTable::Fit::Compact);
    QLabel* whyChosen_ = plainLabel("compare/why");
    TextTable* properties_ = new TextTable("compare/properties", tr("Properties"), TextTable::Fit::Scrolling);
};

} // namespace pixelscope
