#pragma once

#include <QLabel>

namespace pixelscope {

enum class Health { Good, Doubtful, Bad, Neutral };

/// Readable as text on that palette's window.
QColor colourOf(Health health, const QPalette& palette);

/// A rounded, tinted panel that the keyboard and screen readers can reach.
class Card : public QWidget {
public:
    explicit Card(Health health);

protected:
    /// In the card's colour and behind its sign, so that the colour is not alone in telling.
    QLabel* verdictLabel(const QString& text);

    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void colourVerdict();

    Health health_;
    QLabel* verdict_ = nullptr;
};

} // namespace pixelscope
