#include "ui/widgets/banner.h"

#include "ui/widgets/controls.h"

#include <QAccessible>
#include <QPainter>
#include <QPushButton>

namespace pixelscope {

Banner::Banner(const QString& objectName) : label_(plainLabel(objectName + "/text")), offers_(row({})) {
    setObjectName(objectName);
    QToolButton* close = iconButton("close", tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, &Banner::dismiss);
    QBoxLayout* layout = row({label_, offers_, close});
    layout->setStretch(0, 1);
    layout->setContentsMargins(12, 4, 4, 4);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::say(Tone tone, const QString& text, const std::vector<Offer>& offers) {
    constexpr qsizetype mostLines = 4;
    constexpr qsizetype mostKept = 100;
    lines_ = lines_.last(std::min(lines_.size(), mostKept));
    tone_ = std::max(tone_, tone);
    for (const QString& line : text.split(u'\n')) {
        if (!lines_.contains(line)) {
            lines_ << line;
        }
    }
    // The newest message always shows; a long build log or a folder of bad files goes to the tool tip.
    const qsizetype first =
        std::max<qsizetype>(0, std::min(lines_.indexOf(text.section(u'\n', 0, 0)), lines_.size() - mostLines));
    label_->setText(lines_.mid(first, mostLines).join(u'\n') + (lines_.size() > mostLines ? " …" : ""));
    label_->setToolTip(lines_.size() > mostLines ? plainToolTip(lines_.join(u'\n')) : QString());
    if (!offers.empty()) {
        clearOffers();
    }
    for (const Offer& offer : offers) {
        auto* button = new QPushButton(QString(offer.text).replace(u'&', "&&"));
        connect(button, &QPushButton::clicked, this, [this, take = offer.take] {
            dismiss();
            take();
        });
        offers_->addWidget(button);
    }
    setAccessibleName(label_->text());
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::dismiss() {
    hide();
    lines_.clear();
    label_->clear();
    tone_ = Tone::Notice;
    clearOffers();
}

void Banner::clearOffers() {
    while (const std::unique_ptr<QLayoutItem> item{offers_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QColor colour(tone_ == Tone::Problem ? 0xE0483C : 0xE0A020);
    QPainter painter(this);
    painter.fillRect(0, 0, 4, height(), colour);
    colour.setAlpha(44);
    painter.fillRect(rect(), colour);
}

} // namespace pixelscope
