#include "ui/histogram/chart_box.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/remember.h"
#include "ui/widgets/theme.h"

namespace pixelscope {

ChartBox::ChartBox(const QString& key, const QString& accessibleName, CountScale firstScale)
    : chart_(new HistogramChart(accessibleName)),
      scale_(comboBox(tr("Scale of the counts"), {tr("Linear"), tr("Log"), tr("Cumulative")})) {
    chart_->setObjectName(key + "/chart");
    scale_->setCurrentIndex(static_cast<int>(firstScale));
    remember(scale_, key + "/scale");
    const auto applyScale = [this] { chart_->setScale(static_cast<CountScale>(scale_->currentIndex())); };
    connect(scale_, &QComboBox::currentIndexChanged, this, applyScale);
    applyScale();

    QLabel* hover = plainLabel(key + "/hover");
    hover->setFont(scaledFont(font(), 0.9));
    hover->setAlignment(Qt::AlignTop);
    hover->setFixedHeight(2 * hover->fontMetrics().lineSpacing() + 2);
    const auto showHover = [hover](const QString& text) {
        hover->setText(text.isEmpty() ? tr("Point for count and percentile. Wheel: zoom. Double click: reset.") : text);
        hover->setForegroundRole(text.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    };
    connect(chart_, &HistogramChart::hovered, this, showHover);
    showHover({});
    setLayout(column({chart_, hover}));
    layout()->setContentsMargins({});
}

} // namespace pixelscope
