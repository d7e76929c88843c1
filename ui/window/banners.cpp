#include "ui/window/banners.h"

#include "ui/widgets/controls.h"

#include <QAction>

namespace pixelscope {

Banners::Banners(Session& session, Files& files, QAction* showDoctor)
    : session_(session), files_(files), seeDoctor_{showDoctor->iconText(), [showDoctor] { showDoctor->trigger(); }},
      deviceBanner_(new Banner("deviceBanner")), banner_(new Banner("banner")) {
    setLayout(column({deviceBanner_, banner_}));
    layout()->setContentsMargins({});
    layout()->setSpacing(0);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(&session, &Session::problem, this,
            [this](const QString& text) { banner_->say(Banner::Tone::Problem, text); });
    connect(&session, &Session::notice, this,
            [this](const QString& text) { banner_->say(Banner::Tone::Notice, text); });
    connect(&session.activity, &Activity::failed, this, &Banners::reportFailure);
    connect(&session.devices, &DeviceHub::listChanged, this, &Banners::reportDevices);
}

void Banners::reportDevices() {
    deviceBanner_->dismiss();
    if (const QString& trouble = session_.devices.trouble(); !trouble.isEmpty()) {
        deviceBanner_->say(Banner::Tone::Notice, trouble, {seeDoctor_});
    }
}

void Banners::reportFailure(const Failure& failure, Job* job) {
    std::vector<Banner::Offer> offers;
    if (failure.ofDevice) {
        const DeviceInfo other = session_.devices.alternative();
        offers.push_back({tr("Redo on %1").arg(other.label()), [this, other, job = QPointer(job)] {
                              session_.devices.choose(other.id);
                              if (job != nullptr) {
                                  Q_EMIT job->redoWanted();
                              }
                          }});
        offers.push_back(seeDoctor_);
    }
    banner_->say(Banner::Tone::Problem, failure.message.translated(), offers);
}

void Banners::reportCrash(const doctor::DriverCrash& crash) {
    std::vector<Banner::Offer> offers;
    if (!files_.leftOpen().empty()) {
        offers.push_back({tr("Reopen %n File(s)", nullptr, static_cast<int>(files_.leftOpen().size())),
                          [this] { files_.open(files_.leftOpen()); }});
    }
    banner_->say(
        Banner::Tone::Problem,
        tr("Pixelscope last stopped inside the driver of %1, and now avoids that device.").arg(crash.deviceLabel),
        offers);
}

} // namespace pixelscope
