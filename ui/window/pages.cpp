#include "ui/window/pages.h"

#include "ui/batch/batch_page.h"
#include "ui/compare/compare_page.h"
#include "ui/doctor/doctor_page.h"
#include "ui/widgets/actions.h"

#include <QActionGroup>

namespace pixelscope {

Pages::Pages(Session& session, QWidget* workbench) : group_(new QActionGroup(this)) {
    auto* doctor = new DoctorPage;
    showImages = addPage(workbench, "images", tr("I&mages"), Qt::Key_F2);
    batch = new BatchPage(session);
    showBatch = addPage(batch, "batch", tr("&Batch"), Qt::Key_F3);
    showCompare = addPage(new ComparePage(session), "compare", tr("&Compare Devices"), Qt::Key_F4);
    showDoctor = addPage(doctor, "doctor", tr("OpenCL &Doctor"), Qt::Key_F6);
    showImages->setChecked(true);

    connect(&session.library, &Library::added, showImages, &QAction::trigger);
    connect(showDoctor, &QAction::triggered, doctor, &DoctorPage::check, Qt::SingleShotConnection);
    connect(doctor, &DoctorPage::checked, &session.devices, &DeviceHub::discover);
}

QAction* Pages::addPage(QWidget* page, const QString& icon, const QString& text, const QKeySequence& key) {
    addWidget(page);
    QAction* action = group_->addAction(makeAction(this, text, icon, {key}));
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, page] { setCurrentWidget(page); });
    return action;
}

} // namespace pixelscope
