#include "ui/window/messages.h"

#include "core/support/number_text.h"
#include "ui/viewer/viewer.h"
#include "ui/widgets/controls.h"

#include <QAccessible>
#include <QFrame>
#include <QPainter>
#include <QProgressBar>

namespace pixelscope {

/// A message in place, with buttons for what to do next. It is hidden while it has nothing to say.
class Banner : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::Banner)

public:
    enum class Tone { Notice, Problem };
    struct Offer {
        QString text;
        std::function<void()> take;
    };

    static Offer offerOf(QAction* action) {
        return {action->iconText(), [action] { action->trigger(); }};
    }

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

Banners::Banners(Session& session, Files& files, QAction* showDoctor)
    : session_(session), files_(files), showDoctor_(showDoctor), deviceBanner_(new Banner("deviceBanner")),
      banner_(new Banner("banner")) {
    setContents(this, column({deviceBanner_, banner_}));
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
        deviceBanner_->say(Banner::Tone::Notice, trouble, {Banner::offerOf(showDoctor_)});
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
        offers.push_back(Banner::offerOf(showDoctor_));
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

StatusBar::StatusBar(Session& session, const Viewer* viewer)
    : activity_(session.activity), progress_(new QProgressBar),
      cancel_(makeAction(this, tr("Cancel"), "close", {Qt::Key_Escape})) {
    QLabel* readout = plainLabel("readout", false);
    QLabel* zoom = plainLabel("zoom", false);
    QLabel* done = plainLabel("done", false);
    progress_->setObjectName("progress");
    progress_->setAccessibleName(tr("Progress"));
    progress_->setFixedSize(200, fontMetrics().height() + 4);
    cancel_->setEnabled(false);
    running_ = holding(row({progress_, toolButton(cancel_)}), 0);
    readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // The bar keeps its height, or the viewer would jump whenever work starts.
    readout->setMinimumHeight(running_->sizeHint().height());
    addWidget(readout, 1);
    addPermanentWidget(zoom);
    addPermanentWidget(done);
    addPermanentWidget(running_);
    readout->setIndent(4);
    done->setIndent(12);
    running_->hide();

    connect(cancel_, &QAction::triggered, &activity_, &Activity::cancelAll);
    connect(viewer, &Viewer::readoutChanged, readout, &QLabel::setText);
    connect(viewer, &Viewer::zoomChanged, zoom,
            [zoom](double to) { zoom->setText(to > 0 ? percentText(to) : QString()); });
    connect(&session, &Session::done, done, &QLabel::setText);
    // Work that ends before the first tick never shows, which keeps a live region from flickering.
    ticker_.setInterval(150);
    connect(&ticker_, &QTimer::timeout, this, &StatusBar::showProgress);
    connect(&activity_, &Activity::changed, this, [this] {
        const bool busy = activity_.foremost() != nullptr;
        cancel_->setEnabled(busy);
        if (!busy) {
            ticker_.stop();
            running_->hide();
        } else if (!ticker_.isActive()) {
            ticker_.start();
        }
    });
}

void StatusBar::showProgress() {
    if (const Job* job = activity_.foremost()) {
        progress_->setFormat(job->title());
        progress_->setValue(job->percent());
        running_->show();
    }
}

} // namespace pixelscope
