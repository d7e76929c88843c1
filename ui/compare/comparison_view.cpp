#include "ui/compare/comparison_view.h"

#include "ui/widgets/theme.h"

#include <QIconEngine>

namespace pixelscope {
namespace {

class MarkIconEngine : public QIconEngine {
public:
    explicit MarkIconEngine(DeviceMark mark) : mark_(mark) {}

    QIconEngine* clone() const override { return new MarkIconEngine(mark_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QCPPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        const QCPScatterStyle symbol = mark_.symbol(QApplication::palette(), 0.6 * size.height());
        symbol.applyTo(&painter, {});
        symbol.drawShape(&painter, QRectF(pixmap.rect()).center());
        return pixmap;
    }

private:
    DeviceMark mark_;
};

} // namespace

// They differ in lightness as well as in hue, which keeps them apart under each kind of colour blindness.
QColor DeviceMark::colour(const QPalette& palette) const {
    constexpr std::array<QRgb, colours> onLight{0x52555B, 0xE06A05, 0x105CED, 0x1DA46D, 0xD169AD, 0x7F349C};
    constexpr std::array<QRgb, colours> onDark{0xC6CBD6, 0xCC7210, 0x2580FA, 0x2ADD8A, 0xDA437A, 0xB17DCC};
    return (isDark(palette) ? onDark : onLight).at(static_cast<std::size_t>(number_) % colours);
}

QCPScatterStyle DeviceMark::symbol(const QPalette& palette, double size) const {
    // One fewer than the colours, so that a repeated colour has another shape.
    constexpr std::array shapes{QCPScatterStyle::ssSquare, QCPScatterStyle::ssCircle, QCPScatterStyle::ssTriangle,
                                QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangleInverted};
    return {shapes.at(static_cast<std::size_t>(number_) % shapes.size()), colour(palette), colour(palette), size};
}

QIcon DeviceMark::icon() const {
    return QIcon(new MarkIconEngine(*this));
}

std::vector<const DeviceRun*> ComparisonView::runs() const {
    std::vector<const DeviceRun*> found;
    for (const DeviceRun& run : comparison.runs) {
        if (run.operation == operation && run.size == size) {
            found.push_back(&run);
        }
    }
    return found;
}

void ComparisonView::meet(const QString& device) {
    if (!known.contains(device)) {
        known << device;
    }
}

} // namespace pixelscope
