#include "ui/widgets/chart.h"

#include "core/support/report.h"
#include "ui/widgets/theme.h"

namespace pixelscope {
namespace {

template <class Ticker>
class ShortTicker : public Ticker {
protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        for (const auto& [unit, suffix] : {std::pair(1e9, "G"), std::pair(1e6, "M"), std::pair(1e3, "k")}) {
            if (tick >= unit) {
                return numberText(tick / unit) + suffix;
            }
        }
        return numberText(tick);
    }
};

// An export has one size, whatever the window's.
constexpr QSize exportedChart(720, 420);
constexpr int captionHeight = 44;

QSize sheetFor(const std::vector<Chart*>& charts) {
    return {exportedChart.width() * static_cast<int>(charts.size()), exportedChart.height() + captionHeight};
}

void paintSheet(QCPPainter& painter, const std::vector<Chart*>& charts, const QString& caption) {
    const QRect sheet({}, sheetFor(charts));
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.fillRect(sheet, charts.front()->palette().base());
    painter.setPen(charts.front()->palette().text().color());
    painter.drawText(sheet.adjusted(12, exportedChart.height(), -12, 0), Qt::AlignVCenter | Qt::TextWordWrap, caption);
    for (Chart* chart : charts) {
        chart->paintExport(painter, exportedChart);
        painter.translate(exportedChart.width(), 0);
    }
}

} // namespace

Chart::Chart(const QString& accessibleName, std::function<void(Chart*)> rebuild) : rebuild_(std::move(rebuild)) {
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // Cached labels are blurred on screens with a scale factor.
    setPlottingHint(QCP::phCacheLabels, false);
}

void Chart::refresh() {
    rebuild_(this);
    const QColor text = palette().text().color();
    const auto faded = [&](int alpha) { return QPen(QColor(text.red(), text.green(), text.blue(), alpha), 0); };
    const QFont small = scaledFont(font(), 0.9);
    setBackground(palette().base());
    for (const QCPAxisRect* rect : axisRects()) {
        for (QCPAxis* axis : rect->axes()) {
            axis->setBasePen(faded(130));
            axis->setTickPen(faded(130));
            axis->setSubTicks(false);
            axis->setTickLabelColor(text);
            axis->setTickLabelFont(small);
            axis->setLabelColor(text);
            axis->setLabelFont(small);
            axis->grid()->setPen(faded(28));
            axis->grid()->setZeroLinePen(faded(70));
        }
    }
    if (legend != nullptr) {
        QColor behind = palette().base().color();
        behind.setAlpha(200);
        legend->setBrush(behind);
        legend->setBorderPen(Qt::NoPen);
        legend->setTextColor(text);
        legend->setFont(small);
        legend->setRowSpacing(-2);
    }
    replot(rpQueuedReplot);
}

void Chart::paintExport(QCPPainter& painter, QSize size) {
    exporting_ = true;
    refresh();
    toPainter(&painter, size.width(), size.height());
    exporting_ = false;
    refresh();
}

void Chart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
    QCustomPlot::changeEvent(event);
}

std::vector<Export> chartExports(const std::vector<Chart*>& charts, const QString& caption) {
    const auto png = [=] {
        constexpr int sharpness = 2;
        QPixmap pixmap(sheetFor(charts) * sharpness);
        QCPPainter painter(&pixmap);
        painter.scale(sharpness, sharpness);
        paintSheet(painter, charts, caption);
        painter.end();
        return pngBytes(pixmap);
    };
    const auto pdf = [=] {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        writer.setResolution(charts.front()->logicalDpiX());
        const QPageSize page(QSizeF(sheetFor(charts)) / writer.resolution(), QPageSize::Inch, {},
                             QPageSize::ExactMatch);
        writer.setPageLayout({page, QPageLayout::Portrait, {}});
        QCPPainter painter(&writer);
        painter.setMode(QCPPainter::pmVectorized);
        paintSheet(painter, charts, caption);
        painter.end();
        return buffer.data();
    };
    return {{{"PNG", {"png"}}, png}, {{"PDF", {"pdf"}}, pdf}};
}

QSharedPointer<QCPAxisTicker> shortTicker(QCPAxis::ScaleType scale) {
    if (scale == QCPAxis::stLogarithmic) {
        return QSharedPointer<ShortTicker<QCPAxisTickerLog>>::create();
    }
    return QSharedPointer<ShortTicker<QCPAxisTicker>>::create();
}

} // namespace pixelscope
