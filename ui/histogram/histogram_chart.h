#pragma once

#include "core/view/display.h"
#include "ui/histogram/curves.h"

namespace pixelscope {

/// Histograms that zoom down to single levels, with two handles for a display range.
class HistogramChart : public Chart {
    Q_OBJECT

public:
    explicit HistogramChart(const QString& accessibleName);

    /// The axis follows the used range until the user zooms or pans. With a second image, `names` has those of both,
    /// and each channel gets a lane.
    void setSeries(std::vector<Series> series, const QStringList& names = {});
    /// What the horizontal axis shows, for an export.
    void setValueTitle(const QString& title) { valueTitle_ = title; }
    void showUsedRange();
    void setScale(CountScale scale);
    /// A lane for each channel, one above the other.
    void setStacked(bool stacked);
    void setHandles(std::optional<DisplayRange> range);

Q_SIGNALS:
    void handlesMoved(pixelscope::DisplayRange range);
    void hovered(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    class Marks;
    using Handle = double DisplayRange::*;

    void rebuild();
    QCPRange usedRange() const;
    QCPRange shownRange() const { return chosenRange_.value_or(usedRange()); }
    void choose(QCPRange range);
    void zoom(double factor, double about);
    void point(std::optional<double> value);
    /// Handles beyond the axis wait at its ends.
    double pixelOf(Handle handle) const;
    Handle handleAt(double x) const;

    std::vector<Series> series_;
    QStringList names_;
    QString valueTitle_ = tr("Stored value");
    CountScale scale_ = CountScale::Linear;
    bool stacked_ = false;
    std::optional<QCPRange> chosenRange_;
    std::optional<DisplayRange> handles_;
    std::optional<double> pointed_;
    Handle held_ = nullptr;
    double lastX_ = 0;
    QCPMarginGroup* alignedLanes_;
};

/// A histogram chart over the line that tells what the pointer is on. Its scale box is for the owner to place.
class ChartBox : public QWidget {
    Q_OBJECT

public:
    /// `key` starts the names of its parts, in the settings too.
    ChartBox(const QString& key, const QString& accessibleName, CountScale firstScale);

    HistogramChart* chart() const { return chart_; }
    QComboBox* scaleBox() const { return scale_; }

private:
    HistogramChart* chart_;
    QComboBox* scale_;
};

} // namespace pixelscope
