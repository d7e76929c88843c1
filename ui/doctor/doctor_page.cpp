#include "ui/doctor/doctor_page.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QAccessible>
#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>
#include <QPainter>
#include <QProgressBar>
#include <QScrollArea>

namespace pixelscope {
namespace {

enum class Health { Good, Doubtful, Bad, Neutral };

/// Readable as text on that palette's window.
QColor colourOf(Health health, const QPalette& palette) {
    constexpr std::array<QRgb, 4> onLight{0x17702F, 0x8A5A00, 0xBF2A1E, 0x5E636B};
    constexpr std::array<QRgb, 4> onDark{0x62CE82, 0xEBB548, 0xFF8A80, 0xA4A9B1};
    return (isDark(palette) ? onDark : onLight).at(static_cast<std::size_t>(health));
}

/// A rounded, tinted panel that the keyboard and screen readers can reach.
class Card : public QWidget {
public:
    explicit Card(Health health) : health_(health) {
        setFocusPolicy(Qt::TabFocus);
        setContentsMargins(12, 10, 12, 10);
    }

    /// In the card's colour and behind its sign, so that the colour is not alone in telling.
    QLabel* verdictLabel(const QString& text) {
        verdict_ = plainLabel("doctor/verdict");
        verdict_->setText(QStringList{"✓ ", "▲ ", "✗ ", ""}.at(static_cast<int>(health_)) + text);
        colourVerdict();
        return verdict_;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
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

    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange && verdict_ != nullptr) {
            colourVerdict();
        }
    }

private:
    void colourVerdict() {
        QPalette coloured;
        coloured.setColor(QPalette::WindowText, colourOf(health_, palette()));
        verdict_->setPalette(coloured);
    }

    Health health_;
    QLabel* verdict_ = nullptr;
};

QWidget* linkCard(const doctor::ChainLink& link) {
    constexpr std::array healths{Health::Good, Health::Doubtful, Health::Bad, Health::Neutral};
    auto* card = new Card(healths.at(static_cast<std::size_t>(link.state)));
    constexpr qsizetype mostNames = 4;
    QLabel* title = headingLabel(titleOf(link.link));
    title->setWordWrap(true);
    QLabel* names = textLabel("doctor/names",
                              link.names.mid(0, mostNames).join(u'\n') + (link.names.size() > mostNames ? " …" : ""));
    card->setLayout(column({title, card->verdictLabel(titleOf(link.state)), names, Stretch()}));
    card->setObjectName("doctor/link");
    card->setAccessibleName(titleOf(link.link) + ": " + titleOf(link.state));
    card->setAccessibleDescription(link.names.join(", "));
    if (link.names.size() > mostNames) {
        card->setToolTip(plainToolTip(link.names.join(u'\n')));
    }
    return card;
}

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

/// The links side by side, with arrows between them.
QWidget* chainView(const std::vector<doctor::ChainLink>& chain) {
    QBoxLayout* layout = row({});
    layout->setSpacing(0);
    for (const doctor::ChainLink& link : chain) {
        if (layout->count() > 0) {
            layout->addWidget(new LinkArrow(link.state != doctor::LinkState::Unreached));
        }
        layout->addWidget(linkCard(link), 1);
    }
    return holding(layout, 0);
}

QLabel* codeLabel(const QString& objectName, const QString& text) {
    QLabel* label = textLabel(objectName, text);
    label->setFont(fixedFont());
    return label;
}

QLayout* commandRow(const QString& command) {
    QLabel* text = codeLabel("doctor/command", command);
    text->setMargin(6);
    text->setBackgroundRole(QPalette::Base);
    text->setAutoFillBackground(true);
    auto* copy = new QPushButton(Tr::tr("Copy command"));
    copy->setObjectName("doctor/copy-command");
    copy->setAccessibleDescription(command);
    QObject::connect(copy, &QPushButton::clicked, copy, [command] { QGuiApplication::clipboard()->setText(command); });
    QBoxLayout* layout = row({});
    layout->addWidget(text, 1);
    layout->addWidget(copy, 0, Qt::AlignTop);
    return layout;
}

/// What is wrong and the evidence on one side; what to do about it on the other.
QWidget* findingCard(const doctor::Finding& finding) {
    constexpr std::array healths{Health::Bad, Health::Doubtful, Health::Neutral};
    auto* card = new Card(healths.at(static_cast<std::size_t>(finding.severity)));
    // The report has all of a long build log.
    constexpr qsizetype mostLines = 12;
    const QStringList lines = finding.evidence.split(u'\n');
    QLabel* evidence =
        codeLabel("doctor/evidence", lines.mid(0, mostLines).join(u'\n') + (lines.size() > mostLines ? "\n…" : ""));
    QLabel* message = textLabel("doctor/message", finding.message.translated());
    QFont bold;
    bold.setBold(true);
    message->setFont(bold);

    QBoxLayout* remedy = column({textLabel("doctor/advice", finding.remedy.advice)});
    if (!finding.remedy.command.isEmpty()) {
        remedy->addLayout(commandRow(finding.remedy.command));
    }
    remedy->addStretch();
    QBoxLayout* sides = row({});
    sides->setSpacing(24);
    QBoxLayout* fault = column({message, evidence, Stretch()});
    for (QBoxLayout* side : {fault, remedy}) {
        side->setSpacing(6);
        sides->addLayout(side, 1);
    }
    card->setLayout(column({card->verdictLabel(titleOf(finding.severity) + " · " + finding.code), sides}));
    card->setObjectName("doctor/finding");
    card->setAccessibleName(titleOf(finding.severity) + ": " + finding.message.translated());
    card->setAccessibleDescription(finding.evidence + u'\n' + finding.remedy.advice);
    return card;
}

} // namespace

DoctorPage::DoctorPage()
    : headline_(plainLabel("doctor/headline")), busy_(new QProgressBar),
      copyReport_(new QPushButton(tr("Copy report"))), details_(new QScrollArea),
      job_(activity_, tr("Checking OpenCL…")) {
    QFont large = scaledFont(font(), 1.3);
    large.setBold(true);
    headline_->setFont(large);
    QLabel* explanation = textLabel("doctor/explanation", doctor::chainExplanation());

    busy_->setRange(0, 0);
    busy_->setFixedWidth(120);
    busy_->setAccessibleName(job_.title());
    connect(&job_, &Job::busyChanged, busy_, &QWidget::setVisible);
    connect(&activity_, &Activity::failed, this,
            [this](const Failure& failure) { headline_->setText(failure.message.translated()); });

    auto* again = new QPushButton(tr("Check again"));
    again->setObjectName("doctor/check");
    connect(again, &QPushButton::clicked, this, &DoctorPage::check);
    copyReport_->setObjectName("doctor/copy-report");
    copyReport_->setToolTip(tr("Text for a bug report, without your user name or home folder."));
    connect(copyReport_, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(doctor::bugReport(diagnosis_)); });

    details_->setWidgetResizable(true);
    details_->setFrameShape(QFrame::NoFrame);
    details_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    details_->setFocusPolicy(Qt::NoFocus); // its cards take the focus, and pass the arrow keys on

    QBoxLayout* top = row({headline_, busy_, again, copyReport_});
    top->setStretch(0, 1);
    QBoxLayout* page = column({top, explanation, details_});
    page->setContentsMargins(16, 14, 16, 12);
    page->setSpacing(10);
    setLayout(page);
    setFocusProxy(again);
    busy_->hide();

    present(doctor::withoutOpenCl(Tr::bilingual("OpenCL doctor")));
    copyReport_->setEnabled(false);
}

void DoctorPage::check() {
    headline_->setText(job_.title());
    job_.start([this](const JobContext& context) {
        context.post([this, diagnosis = doctor::examineMachine(context.progress())] {
            present(diagnosis);
            Q_EMIT checked();
        });
    });
}

void DoctorPage::present(const doctor::Diagnosis& diagnosis) {
    diagnosis_ = diagnosis;
    headline_->setText(diagnosis.headline.translated());
    copyReport_->setEnabled(true);

    QBoxLayout* cards = column({chainView(diagnosis.chain)});
    cards->setSpacing(8);
    cards->addSpacing(8);
    for (const doctor::Finding& finding : diagnosis.findings) {
        cards->addWidget(findingCard(finding));
    }
    cards->addStretch(1);
    details_->setWidget(holding(cards, 0));

    // New widgets join the window's tab order at its end, and belong right after the buttons.
    QWidget* previous = copyReport_;
    for (QWidget* widget : details_->widget()->findChildren<QWidget*>()) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0) {
            setTabOrder(std::exchange(previous, widget), widget);
        }
    }
    QAccessibleEvent alert(headline_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace pixelscope
