#include "ui/histogram/histogram_chart.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/theme.h"

#include <map>

namespace pixelscope {

/// The names of two images, the handles, the shade outside them, and the line under the pointer.
class HistogramChart::Marks : public QCPLayerable {
public:
    explicit Marks(HistogramChart* chart) : QCPLayerable(chart, "legend"), chart_(*chart) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }

    void draw(QCPPainter* painter) override {
        const QRectF area = chart_.axisRects().front()->rect() | chart_.axisRects().back()->rect();
        QColor ink = chart_.palette().text().color();
        drawNames(*painter, area, ink);
        if (chart_.pointed_ && !chart_.isExporting()) {
            const double x = chart_.xAxis->coordToPixel(*chart_.pointed_);
            painter->setPen(QPen(ink, 0, Qt::DotLine));
            painter->drawLine(QLineF(x, area.top(), x, area.bottom()));
        }
        if (!chart_.handles_ || chart_.isExporting()) {
            return; // an exported chart has no use for handles
        }
        const double low = chart_.pixelOf(&DisplayRange::low);
        const double high = chart_.pixelOf(&DisplayRange::high);
        ink.setAlpha(26);
        painter->fillRect(area.adjusted(0, 0, low - area.right(), 0), ink);
        painter->fillRect(area.adjusted(high - area.left(), 0, 0, 0), ink);
        for (const auto& [x, fill] : {std::pair(low, Qt::black), std::pair(high, Qt::white)}) {
            painter->setPen(QPen(QColor(0x8A, 0x8E, 0x96, 110), 1));
            painter->drawLine(QLineF(x, area.top(), x, area.bottom()));
            painter->setPen(QPen(QColor(0x8A8E96), 1));
            painter->setBrush(fill);
            painter->drawPolygon(QPolygonF({{x - 6, area.top() - 9}, {x + 6, area.top() - 9}, {x, area.top()}}));
        }
    }

private:
    void drawNames(QCPPainter& painter, const QRectF& area, const QColor& ink) const {
        constexpr int swatch = 16;
        painter.setFont(chart_.xAxis->tickLabelFont());
        const QFontMetrics metrics = painter.fontMetrics();
        QRectF cell(area.left(), 3, area.width() / 2, metrics.height());
        for (qsizetype index = 0; index < chart_.names_.size(); ++index, cell.translate(cell.width(), 0)) {
            const double height = index == 0 ? 9 : 1.5;
            painter.fillRect(QRectF(cell.left(), cell.center().y() - height / 2, swatch, height),
                             index == 0 ? QColor(0x8A8E96) : ink);
            const QRectF text = cell.adjusted(swatch + 5, 0, -5, 0);
            painter.setPen(ink);
            painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                             metrics.elidedText(chart_.names_[index], Qt::ElideMiddle, static_cast<int>(text.width())));
        }
    }

    const HistogramChart& chart_;
};

HistogramChart::HistogramChart(const QString& accessibleName)
    : Chart(accessibleName, [this](Chart*) { rebuild(); }), alignedLanes_(new QCPMarginGroup(this)) {
    setFocusPolicy(Qt::StrongFocus);
    plotLayout()->setRowSpacing(0);
    new Marks(this);
    refresh();
}

void HistogramChart::setSeries(std::vector<Series> series, const QStringList& names) {
    names_ = names;
    series_ = std::move(series);
    refresh();
    point(pointed_);
}

void HistogramChart::showUsedRange() {
    chosenRange_.reset();
    refresh();
}

void HistogramChart::setScale(CountScale scale) {
    scale_ = scale;
    refresh();
}

void HistogramChart::setStacked(bool stacked) {
    stacked_ = stacked;
    refresh();
}

void HistogramChart::setHandles(std::optional<DisplayRange> range) {
    handles_ = range;
    replot(rpQueuedReplot);
}

QCPRange HistogramChart::usedRange() const {
    std::optional<QCPRange> range;
    for (const Series& series : series_) {
        const Counts& counts = series.bins.counts;
        // 256 bins are few enough to show whole, and an axis that stands still is easier to read.
        const auto used = [&](std::uint64_t count) {
            return count > 0 || (series.bins.low == 0 && counts.size() == 256);
        };
        const auto first = std::ranges::find_if(counts, used);
        if (first != counts.end()) {
            const auto end = std::find_if(counts.rbegin(), counts.rend(), used).base();
            const QCPRange own = series.bins.low < 0
                                     ? QCPRange(series.start(), series.edge(std::ssize(counts)))
                                     : QCPRange(series.edge(first - counts.begin()), series.edge(end - counts.begin()));
            range = range ? range->expanded(own) : own;
        }
    }
    const QCPRange all = range.value_or(QCPRange(0, 255));
    const double margin = std::max(all.size() / 100, series_.empty() ? 0 : series_.front().binWidth());
    return {all.lower - margin, all.upper + margin};
}

void HistogramChart::rebuild() {
    clearPlottables();
    clearItems();
    const bool stacked = stacked_ || !names_.isEmpty();
    std::map<Channel, std::vector<const Series*>> lanes;
    for (const Series& series : series_) {
        lanes[stacked ? series.channel : Channel::Grey].push_back(&series);
    }
    if (lanes.empty()) {
        lanes[Channel::Grey];
    }
    while (plotLayout()->rowCount() > std::ssize(lanes)) {
        plotLayout()->removeAt(plotLayout()->rowCount() - 1);
        plotLayout()->simplify();
    }
    for (int index = 0; const auto& [channel, members] : lanes) {
        if (index == plotLayout()->rowCount()) {
            plotLayout()->addElement(index, 0, new QCPAxisRect(this));
        }
        QCPAxisRect* lane = axisRect(index++);
        lane->setMarginGroup(QCP::msLeft, alignedLanes_);
        lane->setMinimumSize(10, 10);
        lane->setMinimumMargins({38, index > 1 ? 2 : names_.isEmpty() ? 14 : 14 + fontMetrics().height(), 12, 2});
        const bool isLast = index == std::ssize(lanes);
        lane->axis(QCPAxis::atBottom)->setTickLabels(isLast);
        lane->axis(QCPAxis::atBottom)->setLabel(isLast && isExporting() ? valueTitle_ : QString());
        lane->axis(QCPAxis::atLeft)
            ->setLabel(!isExporting()                     ? QString()
                       : scale_ == CountScale::Cumulative ? tr("Cumulative, %")
                                                          : tr("Samples"));
        plotCurves(*lane, members, {shownRange(), scale_, lanes.size() > 1});
    }
}

void HistogramChart::choose(QCPRange range) {
    if (!series_.empty()) {
        const Series& series = series_.front();
        const QCPRange all = usedRange().expanded({series.start(), series.edge(std::ssize(series.bins.counts))});
        chosenRange_ = range.bounded(all.lower, all.upper);
        refresh();
    }
}

void HistogramChart::zoom(double factor, double about) {
    constexpr int fewestBins = 6;
    const QCPRange shown = shownRange();
    factor =
        std::min(factor, series_.empty() ? 1 : std::max(1.0, shown.size() / (fewestBins * series_.front().binWidth())));
    choose((shown - about) / factor + about);
}

void HistogramChart::point(std::optional<double> value) {
    pointed_ = value;
    Q_EMIT hovered(value ? hoverText(series_, *value) : QString());
    replot(rpQueuedReplot);
}

double HistogramChart::pixelOf(Handle handle) const {
    return xAxis->coordToPixel(std::clamp((*handles_).*handle, xAxis->range().lower, xAxis->range().upper));
}

HistogramChart::Handle HistogramChart::handleAt(double x) const {
    if (!handles_) {
        return nullptr;
    }
    const Handle nearer =
        2 * x < pixelOf(&DisplayRange::low) + pixelOf(&DisplayRange::high) ? &DisplayRange::low : &DisplayRange::high;
    return std::abs(x - pixelOf(nearer)) <= 7 ? nearer : nullptr;
}

void HistogramChart::resizeEvent(QResizeEvent* event) {
    Chart::resizeEvent(event);
    refresh();
}

void HistogramChart::wheelEvent(QWheelEvent* event) {
    zoom(std::exp2(event->angleDelta().y() / 240.0), xAxis->pixelToCoord(event->position().x()));
}

void HistogramChart::mousePressEvent(QMouseEvent* event) {
    lastX_ = event->position().x();
    held_ = handleAt(lastX_);
}

void HistogramChart::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    const double value = xAxis->pixelToCoord(x);
    if (event->buttons() == Qt::NoButton) {
        setCursor(handleAt(x) != nullptr ? Qt::SizeHorCursor : Qt::ArrowCursor);
    } else if (held_ != nullptr && handles_ && !series_.empty()) {
        DisplayRange range = *handles_;
        range.*held_ = series_.front().levels ? std::round(value) : value;
        Q_EMIT handlesMoved(range);
    } else {
        choose(shownRange() + (xAxis->pixelToCoord(std::exchange(lastX_, x)) - value));
    }
    point(value);
}

void HistogramChart::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    showUsedRange();
}

void HistogramChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QCPRange shown = shownRange();
    const double at = pointed_.value_or(shown.center());
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && !series_.empty()) {
        const double step = std::max(series_.front().binWidth(), shown.size() / 256) * (key == Qt::Key_Left ? -1 : 1);
        if (!shown.contains(at + step)) {
            choose(shown + step);
        }
        point(std::clamp(at + step, shownRange().lower, shownRange().upper));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        zoom(key == Qt::Key_Up ? 2 : 0.5, at);
    } else if (key == Qt::Key_Home) {
        showUsedRange();
    } else {
        Chart::keyPressEvent(event);
    }
}

void HistogramChart::leaveEvent(QEvent* /*event*/) {
    point(std::nullopt);
}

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
    setContents(this, column({chart_, hover}));
}

} // namespace pixelscope
