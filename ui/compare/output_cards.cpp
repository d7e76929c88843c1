#include "ui/compare/output_cards.h"

#include "core/jobs/comparison_report.h"
#include "ui/histogram/histogram_chart.h"
#include "ui/session/document.h"
#include "ui/widgets/controls.h"

namespace pixelscope {
namespace {

constexpr QSize cardPicture(320, 190);

/// As large as a card has room for.
QImage fitted(const Image& image, double pixelRatio) {
    const double zoom =
        pixelRatio * std::min(1.0 * cardPicture.width() / image.width(), 1.0 * cardPicture.height() / image.height());
    return renderImage(buildPyramid({image}, 0.F), {autoRange(Picture{image})}, zoom,
                       zoomedBounds(image.layout(), zoom));
}

/// Dims the preview, marks every place that differs large enough to be seen, and rings the worst.
QImage withDifferences(const QImage& preview, const DeviceRun& run, double pixelRatio) {
    QImage marked = preview.convertToFormat(QImage::Format_Grayscale8).convertToFormat(QImage::Format_RGB32);
    QPainter painter(&marked);
    painter.fillRect(marked.rect(), QColor(0, 0, 0, 180));

    const Image& map = *run.mismatch->map;
    std::vector<std::pair<int, QPoint>> places;
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            if (const int level = map.row<std::uint8_t>(y)[x]; level > 0) {
                places.emplace_back(level, QPoint(x, y));
            }
        }
    }
    std::ranges::sort(places, {}, &std::pair<int, QPoint>::first); // so that none hides a greater one
    const Palette heat = paletteOf(ColourMap::Heat);
    const QSizeF cell(1.0 * marked.width() / map.width(), 1.0 * marked.height() / map.height());
    QRectF mark({}, cell.expandedTo(QSizeF(3, 3) * pixelRatio));
    for (const auto& [level, place] : places) {
        mark.moveCenter({(place.x() + 0.5) * cell.width(), (place.y() + 0.5) * cell.height()});
        // The dark end of the palette would vanish in the picture.
        painter.fillRect(mark, QColor(heat[112 + static_cast<std::size_t>(level) / 2]));
    }
    if (const WrongValue& worst = *run.mismatch->worst; worst.figure.isEmpty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 1.5 * pixelRatio));
        painter.drawEllipse(QPointF((worst.at.x + 0.5) * marked.width() / run.size.width(),
                                    (worst.at.y + 0.5) * marked.height() / run.size.height()),
                            9 * pixelRatio, 9 * pixelRatio);
    }
    return marked;
}

QLabel* faintLabel(const QString& objectName, const QString& text) {
    QLabel* label = textLabel(objectName, text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* pictureLabel(QImage image, const QString& name, double pixelRatio) {
    image.setDevicePixelRatio(pixelRatio);
    auto* label = new QLabel;
    label->setPixmap(QPixmap::fromImage(image));
    label->setAccessibleName(name);
    label->setToolTip(name);
    return label;
}

QWidget* cardFor(const ComparisonView& view, const DeviceRun& run, double pixelRatio) {
    auto* mark = new QLabel;
    mark->setPixmap(view.markOf(run.device).icon().pixmap(QSize(16, 16), pixelRatio));
    QLabel* heading = headingLabel(view.comparison.labelOf(run.device));
    heading->setToolTip(plainToolTip(heading->text()));
    heading->setText(heading->fontMetrics().elidedText(heading->text(), Qt::ElideMiddle, cardPicture.width() - 24));
    const bool isRight = run.status == RunStatus::Identical && !view.comparison.processorStoodIn(run);
    const QString sign = run.differsOrFailed() ? "✗ " : isRight ? "✓ " : "";
    QBoxLayout* card = column({row({mark, heading, Stretch()}), faintLabel("compare/checksum", run.checksum),
                               textLabel("compare/verdict", sign + resultSentences(view.comparison, run).join(u'\n'))});
    if (run.evidence) {
        if (const auto& preview = run.evidence->preview) {
            const QImage picture = fitted(*preview, pixelRatio);
            if (run.mismatch && run.mismatch->map) {
                card->addWidget(
                    pictureLabel(withDifferences(picture, run, pixelRatio), Tr::tr("Where it differs"), pixelRatio));
                card->addWidget(faintLabel({}, Tr::tr("Brighter marks differ more; the worst has a ring.")));
            }
            card->addWidget(pictureLabel(picture, Tr::tr("The output, brightened"), pixelRatio));
        }
        if (!run.evidence->histogram.channels.empty()) {
            auto* chart = new HistogramChart(Tr::tr("Histogram"));
            chart->setScale(run.evidence->preview ? CountScale::Log : CountScale::Linear);
            chart->setSeries(seriesOf(run.evidence->histogram));
            chart->setFixedSize(cardPicture);
            card->addWidget(chart);
        }
    }
    card->addStretch();
    QWidget* widget = holding(card);
    widget->setFixedWidth(cardPicture.width() + 12);
    return widget;
}

} // namespace

QWidget* outputCards(const ComparisonView& view, double pixelRatio) {
    // Those that differ stand next to the reference, where a narrow window still shows them.
    std::vector<const DeviceRun*> runs = view.runs();
    std::ranges::stable_partition(runs, [first = runs.empty() ? nullptr : runs.front()](const DeviceRun* run) {
        return run == first || run->differsOrFailed();
    });
    QBoxLayout* cards = row({});
    for (const DeviceRun* run : runs) {
        cards->addWidget(cardFor(view, *run, pixelRatio));
    }
    cards->addStretch();
    return holding(cards, 0);
}

} // namespace pixelscope
