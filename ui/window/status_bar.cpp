#include "ui/window/status_bar.h"

#include "core/support/number_text.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QProgressBar>

namespace pixelscope {

StatusBar::StatusBar(Session& session)
    : activity_(session.activity), readout_(plainLabel("readout", false)), zoom_(plainLabel("zoom", false)),
      progress_(new QProgressBar), cancel_(makeAction(this, tr("Cancel"), "close", {Qt::Key_Escape})) {
    QLabel* done = plainLabel("done", false);
    progress_->setObjectName("progress");
    progress_->setAccessibleName(tr("Progress"));
    progress_->setFixedSize(200, fontMetrics().height() + 4);
    cancel_->setEnabled(false);
    running_ = holding(row({progress_, toolButton(cancel_)}), 0);
    readout_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // The bar keeps its height, or the viewer would jump whenever work starts.
    readout_->setMinimumHeight(running_->sizeHint().height());
    addWidget(readout_, 1);
    addPermanentWidget(zoom_);
    addPermanentWidget(done);
    addPermanentWidget(running_);
    readout_->setIndent(4);
    done->setIndent(12);
    running_->hide();

    connect(cancel_, &QAction::triggered, &activity_, &Activity::cancelAll);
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

void StatusBar::showReadout(const QString& text) {
    readout_->setText(text);
}

void StatusBar::showZoom(double zoom) {
    zoom_->setText(zoom > 0 ? percentText(zoom) : QString());
}

} // namespace pixelscope
