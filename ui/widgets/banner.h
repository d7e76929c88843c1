#pragma once

#include <QFrame>

#include <functional>

class QBoxLayout;
class QLabel;

namespace pixelscope {

/// A message in place, with buttons for what to do next. It is hidden while it has nothing to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Notice, Problem };
    struct Offer {
        QString text;
        std::function<void()> take;
    };

    explicit Banner(const QString& objectName);

    /// Adds a line to what is showing. Taking an offer dismisses the banner.
    void say(Tone tone, const QString& text, const std::vector<Offer>& offers = {});
    void dismiss();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void clearOffers();

    QLabel* label_;
    QBoxLayout* offers_;
    QStringList lines_;
    Tone tone_ = Tone::Notice;
};

} // namespace pixelscope
