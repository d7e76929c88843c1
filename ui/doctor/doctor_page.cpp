#include "ui/doctor/doctor_page.h"

#include "core/doctor/diagnosis.h"
#include "core/support/failure.h"
#include "core/support/tr.h"
#include "ui/doctor/chain_view.h"
#include "ui/doctor/finding_card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace pixelscope {

DoctorPage::DoctorPage(QWidget* parent)
    : QWidget(parent), headline_(plainLabel("doctor/headline")), busy_(new QProgressBar),
      copyReport_(new QPushButton(tr("Copy report"))), details_(new QScrollArea),
      job_(activity_, tr("Checking OpenCL…")) {
    QFont large = scaledFont(font(), 1.3);
    large.setBold(true);
    headline_->setFont(large);
    QLabel* explanation = plainLabel("doctor/explanation");
    explanation->setText(doctor::chainExplanation());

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
        cards->addWidget(new FindingCard(finding));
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
