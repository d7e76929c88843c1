#include "ui/doctor/card.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QEvent>
#include <QPainter>

#include <array>

namespace pixelscope {

QColor colourOf(Health health, const QPalette& palette) {
    constexpr std::array<QRgb, 4> onLight{0x17702F, 0x8A5A00, 0xBF2A1E, 0x5E636B};
    constexpr std::array<QRgb, 4> onDark{0x62CE82, 0xEBB548, 0xFF8A80, 0xA4A9B1};
    return (isDark(palette) ? onDark : onLight).at(static_cast<std::size_t>(health));
}

Card::Card(Health health) : health_(health) {
    setFocusPolicy(Qt::TabFocus);
    setContentsMargins(12, 10, 12, 10);
}

QLabel* Card::verdictLabel(const QString& text) {
    verdict_ = plainLabel("doctor/verdict");
    verdict_->setText(QStringList{"✓ ", "▲ ", "✗ ", ""}.at(static_cast<int>(health_)) + text);
    colourVerdict();
    return verdict_;
}

void Card::colourVerdict() {
    QPalette coloured;
    coloured.setColor(QPalette::WindowText, colourOf(health_, palette()));
    verdict_->setPalette(coloured);
}

void Card::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && verdict_ != nullptr) {
        colourVerdict();
    }
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QColor edge = colourOf(health_, palette());
    QColor fill = edge;
    edge.setAlpha(health_ == Health::Bad ? 255 : 110);
    fill.setAlpha(health_ == Health::Neutral ? 12 : 22);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().highlight(), 3) : QPen(edge, 1));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);
}

} // namespace pixelscope
