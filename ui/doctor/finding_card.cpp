#include "ui/doctor/finding_card.h"

#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPushButton>

namespace pixelscope {
namespace {

Health healthOfFinding(doctor::Severity severity) {
    return std::array{Health::Bad, Health::Doubtful, Health::Neutral}.at(static_cast<std::size_t>(severity));
}

QLabel* findingLabel(const QString& objectName, const QString& text) {
    QLabel* label = plainLabel(objectName);
    label->setText(text);
    return label;
}

QLabel* codeLabel(const QString& objectName, const QString& text) {
    QLabel* label = findingLabel(objectName, text);
    label->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return label;
}

} // namespace

FindingCard::FindingCard(const doctor::Finding& finding) : Card(healthOfFinding(finding.severity)) {
    // The report has all of a long build log.
    constexpr qsizetype mostLines = 12;
    const QStringList lines = finding.evidence.split(u'\n');
    QLabel* evidence =
        codeLabel("doctor/evidence", lines.mid(0, mostLines).join(u'\n') + (lines.size() > mostLines ? "\n…" : ""));
    QLabel* message = findingLabel("doctor/message", finding.message.translated());
    QFont bold;
    bold.setBold(true);
    message->setFont(bold);

    QBoxLayout* remedy = column({findingLabel("doctor/advice", finding.remedy.advice)});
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
    setLayout(column({verdictLabel(titleOf(finding.severity) + " · " + finding.code), sides}));
    setObjectName("doctor/finding");
    setAccessibleName(titleOf(finding.severity) + ": " + finding.message.translated());
    setAccessibleDescription(finding.evidence + u'\n' + finding.remedy.advice);
}

QLayout* FindingCard::commandRow(const QString& command) {
    QLabel* text = codeLabel("doctor/command", command);
    text->setMargin(6);
    text->setBackgroundRole(QPalette::Base);
    text->setAutoFillBackground(true);
    auto* copy = new QPushButton(tr("Copy command"));
    copy->setObjectName("doctor/copy-command");
    copy->setAccessibleDescription(command);
    connect(copy, &QPushButton::clicked, this, [command] { QGuiApplication::clipboard()->setText(command); });
    QBoxLayout* layout = row({});
    layout->addWidget(text, 1);
    layout->addWidget(copy, 0, Qt::AlignTop);
    return layout;
}

} // namespace pixelscope
