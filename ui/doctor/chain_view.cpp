#include "ui/doctor/chain_view.h"

#include "ui/doctor/card.h"
#include "ui/widgets/controls.h"

#include <QPainter>

namespace pixelscope {
namespace {

Health healthOfLink(doctor::LinkState state) {
    return std::array{Health::Good, Health::Doubtful, Health::Bad, Health::Neutral}.at(static_cast<std::size_t>(state));
}

class LinkCard : public Card {
public:
    explicit LinkCard(const doctor::ChainLink& link) : Card(healthOfLink(link.state)) {
        constexpr qsizetype mostNames = 4;
        QLabel* title = headingLabel(titleOf(link.link));
        title->setWordWrap(true);
        QLabel* names = plainLabel("doctor/names");
        names->setText(link.names.mid(0, mostNames).join(u'\n') + (link.names.size() > mostNames ? " …" : ""));
        setLayout(column({title, verdictLabel(titleOf(link.state)), names, Stretch()}));
        setObjectName("doctor/link");
        setAccessibleName(titleOf(link.link) + ": " + titleOf(link.state));
        setAccessibleDescription(link.names.join(", "));
        if (link.names.size() > mostNames) {
            setToolTip(plainToolTip(link.names.join(u'\n')));
        }
    }
};

/// Dotted where nothing flows along it.
class LinkArrow : public QWidget {
public:
    explicit LinkArrow(bool reached) : reached_(reached) { setFixedWidth(26); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.scale(isRightToLeft() ? -1 : 1, 1);
        const QColor colour = colourOf(reached_ ? Health::Good : Health::Neutral, palette());
        painter.setPen(QPen(colour, 2, reached_ ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap));
        painter.drawLine(-9, 0, 9, 0);
        if (reached_) {
            painter.drawPolyline(QPolygon{{4, -5}, {9, 0}, {4, 5}});
        }
    }

private:
    bool reached_;
};

} // namespace

QWidget* chainView(const std::vector<doctor::ChainLink>& chain) {
    QBoxLayout* layout = row({});
    layout->setSpacing(0);
    for (const doctor::ChainLink& link : chain) {
        if (layout->count() > 0) {
            layout->addWidget(new LinkArrow(link.state != doctor::LinkState::Unreached));
        }
        layout->addWidget(new LinkCard(link), 1);
    }
    return holding(layout, 0);
}

} // namespace pixelscope
