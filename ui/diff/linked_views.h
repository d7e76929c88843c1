#pragma once

#include "ui/viewer/navigation.h"
#include "ui/viewer/painting.h"

#include <QWidget>

namespace pixelscope {

/// Several pictures in a grid, under one camera and with one legend.
class LinkedViews : public QWidget {
    Q_OBJECT

public:
    struct View {
        QString title;
        std::optional<Document> document = {};
        QString text = {}; ///< in its place
        double unit = 1;   ///< the value that stands for the same in every view
    };

    LinkedViews();

    /// The camera stays if the first is as large as it was. Without any, `hint` shows.
    void setViews(std::vector<View> views, const QString& hint = {});
    const std::vector<View>& views() const { return views_; }
    /// Hatched in every view.
    void setIgnored(std::vector<Region> ignored);
    /// Makes a plain drag draw a rectangle, as one with Shift always does.
    void setDraws(bool draws);

    void zoomToFit();
    /// Outlines it, with enough around it to tell what it is part of.
    void showArea(const Region& area);
    double zoom() const { return camera_.zoom(); }
    QPointF positionOf(QPointF inImage, std::size_t view) const;

Q_SIGNALS:
    void drawn(pixelscope::Region region);
    /// The values under the pointer, in every view.
    void readoutChanged(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    QRect cell(std::size_t view) const;
    /// In the camera's terms, for the cell that `within` lies in.
    QPointF inPane(QPointF position, QPointF within) const;

    std::vector<View> views_;
    std::vector<Layer> layers_;
    QString hint_;
    Region bounds_{0, 0, 1, 1};
    int columns_ = 1;
    Camera camera_;
    std::vector<Region> ignored_;
    std::optional<Region> area_;
    bool draws_ = false;
    std::optional<RegionDrag> drag_;
    std::optional<Region> draft_;
    QPointF pressedAt_;
    QPointF pointer_;
};

} // namespace pixelscope
