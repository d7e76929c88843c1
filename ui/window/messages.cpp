#include "ui/window/messages.h"

#include "core/support/report.h"
#include "ui/widgets/controls.h"

#include <QAccessible>
#include <QFrame>
#include <QPainter>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>

namespace pixelscope {
namespace {

/// A message in place, with buttons for what to do next. It is hidden while it has nothing to say.
class Banner : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::Banner)

public:
    enum class Tone { Notice, Problem };
    struct Offer {
        QString text;
        std::function<void()> take;
    };

    explicit Banner(const QString& objectName) : label_(plainLabel(objectName + "/text")), offers_(row({})) {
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

    /// Adds a line to what is showing. Taking an offer dismisses the banner.
    void say(Tone tone, const QString& text, const std::vector<Offer>& offers = {}) {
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
            auto* button = new QPushButton(withLiteralAmpersands(offer.text));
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

    void dismiss() {
        hide();
        lines_.clear();
        label_->clear();
        tone_ = Tone::Notice;
        clearOffers();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QColor colour(tone_ == Tone::Problem ? 0xE0483C : 0xE0A020);
        QPainter painter(this);
        painter.fillRect(0, 0, 4, height(), colour);
        colour.setAlpha(44);
        painter.fillRect(rect(), colour);
    }

private:
    void clearOffers() {
        while (const std::unique_ptr<QLayoutItem> item{offers_->takeAt(0)}) {
            item->widget()->hide();
            item->widget()->deleteLater();
        }
    }

    QLabel* label_;
    QBoxLayout* offers_;
    QStringList lines_;
    Tone tone_ = Tone::Notice;
};

} // namespace

QWidget* banners(Session& session, QAction* showDoctor) {
    auto* deviceBanner = new Banner("deviceBanner");
    auto* banner = new Banner("banner");
    const Banner::Offer doctor{showDoctor->iconText(), [showDoctor] { showDoctor->trigger(); }};
    DeviceHub& devices = session.devices;

    QObject::connect(&session, &Session::attempted, banner, &Banner::dismiss);
    QObject::connect(&session, &Session::problem, banner,
                     [banner](const QString& text) { banner->say(Banner::Tone::Problem, text); });
    QObject::connect(&session, &Session::notice, banner,
                     [banner](const QString& text) { banner->say(Banner::Tone::Notice, text); });
    QObject::connect(&devices, &DeviceHub::listChanged, deviceBanner, [=, &devices] {
        deviceBanner->dismiss();
        if (!devices.trouble().isEmpty()) {
            deviceBanner->say(Banner::Tone::Notice, devices.trouble(), {doctor});
        }
    });
    // One driver's failure can end several jobs, and one click redoes all that the banner tells of.
    const auto report = [=, &session, &devices, failed = QList<QPointer<Job>>()](const Failure& failure,
                                                                                 Job* job) mutable {
        if (session.showInPlace(failure)) {
            return;
        }
        if (banner->isHidden()) {
            failed.clear();
        }
        std::vector<Banner::Offer> offers;
        if (failure.ofDevice) {
            failed.removeAll(job);
            const auto redo = [jobs = failed << job] {
                for (Job* each : jobs) {
                    if (each != nullptr) {
                        Q_EMIT each->redoWanted();
                    }
                }
            };
            const auto redoElsewhere = [&devices, redo, id = devices.alternative().id] {
                devices.choose(id);
                redo();
            };
            offers = {{Banner::tr("Retry"), redo},
                      {Banner::tr("Redo on %1").arg(devices.alternative().label()), redoElsewhere},
                      doctor};
        }
        banner->say(Banner::Tone::Problem, failure.message.translated(), offers);
    };
    QObject::connect(&session.activity, &Activity::failed, banner, report);

    QWidget* both = holding(column({deviceBanner, banner}), 0);
    both->layout()->setSpacing(0);
    both->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return both;
}

QStatusBar* statusBarFor(Session& session, const Viewer* viewer, QAction* cancel) {
    auto* bar = new QStatusBar;
    QLabel* readout = plainLabel("readout", false);
    QLabel* zoom = plainLabel("zoom", false);
    QLabel* done = plainLabel("done", false);
    auto* progress = new QProgressBar;
    progress->setObjectName("progress");
    progress->setAccessibleName(Tr::tr("Progress"));
    progress->setFixedSize(200, bar->fontMetrics().height() + 4);
    cancel->setEnabled(false);
    QWidget* running = holding(row({progress, toolButton(cancel)}), 0);
    readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // The bar keeps its height, or the viewer would jump whenever work starts.
    readout->setMinimumHeight(running->sizeHint().height());
    bar->addWidget(readout, 1);
    bar->addPermanentWidget(zoom);
    bar->addPermanentWidget(done);
    bar->addPermanentWidget(running);
    readout->setIndent(4);
    done->setIndent(12);
    running->hide();

    Activity& activity = session.activity;
    QObject::connect(cancel, &QAction::triggered, &activity, &Activity::cancelAll);
    QObject::connect(viewer, &Viewer::readoutChanged, readout, &QLabel::setText);
    QObject::connect(&session, &Session::pointed, readout, [=](const QString& text) {
        readout->setText(text);
        zoom->setVisible(viewer->isVisible());
    });
    QObject::connect(viewer, &Viewer::zoomChanged, zoom,
                     [zoom](double to) { zoom->setText(to > 0 ? percentText(to) : QString()); });
    QObject::connect(&session, &Session::done, done, &QLabel::setText);
    // Work that ends before the first tick never shows, which keeps a live region from flickering.
    auto* ticker = new QTimer(bar);
    ticker->callOnTimeout([=, &activity] {
        if (const Job* job = activity.foremost()) {
            progress->setFormat(job->title());
            progress->setValue(job->percent());
            running->show();
        }
    });
    QObject::connect(&activity, &Activity::changed, bar, [=, &activity] {
        cancel->setEnabled(activity.foremost() != nullptr);
        if (!cancel->isEnabled()) {
            ticker->stop();
            running->hide();
        } else if (!ticker->isActive()) {
            ticker->start(150);
        }
    });
    return bar;
}

} // namespace pixelscope
