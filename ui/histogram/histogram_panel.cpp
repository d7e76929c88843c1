#include "ui/histogram/histogram_panel.h"

#include "core/image/text.h"
#include "core/report/histogram_report.h"
#include "core/support/number_text.h"
#include "ui/histogram/histogram_chart.h"
#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"

namespace pixelscope {
namespace {

constexpr std::array switchableChannels{Channel::Red, Channel::Green, Channel::Blue, Channel::Luma};

} // namespace

HistogramPanel::HistogramPanel(Session& session)
    : session_(session), job_(session.activity, tr("Counting")),
      overlays_(iconButton("overlay", tr("Overlay the histogram of the second image"), true)),
      statistics_(new TextTable("statistics", tr("Statistics"), TextTable::Fit::Compact)) {
    auto* box = new ChartBox("histogram", tr("Histogram"), CountScale::Linear);
    chart_ = box->chart();
    QBoxLayout* controls = row({});
    for (std::size_t index = 0; index < channels_.size(); ++index) {
        const Channel channel = switchableChannels[index];
        auto* check = channels_[index] = new QCheckBox(letterOf(channel));
        check->setAccessibleName(titleOf(channel));
        check->setToolTip(titleOf(channel));
        check->setChecked(channel != Channel::Luma);
        remember(check, QStringLiteral("histogram/") + nameOf(channel));
        connect(check, &QAbstractButton::toggled, this,
                [this, channel] { channel == Channel::Luma ? compute(Cause::NewImageOrDevice) : present(); });
        controls->addWidget(check);
    }
    QToolButton* stacked = iconButton("stacked", tr("Stack the channels"), true);
    connect(stacked, &QAbstractButton::toggled, chart_, &HistogramChart::setStacked);
    remember(stacked, "histogram/stacked");
    remember(overlays_, "histogram/overlay");
    controls->addLayout(row({Stretch(), box->scaleBox(), stacked, overlays_}));
    setContents(this, column({controls, box, statistics_}), {6, 6, 6, 6});

    Library& library = session.library;
    const auto anew = [this] { compute(Cause::NewImageOrDevice); };
    const auto showHandles = [this, &library] {
        chart_->setHandles(library.current() != nullptr ? std::optional(library.current()->display.range)
                                                        : std::nullopt);
    };
    connect(overlays_, &QAbstractButton::toggled, this, anew);
    connect(&session.devices, &DeviceHub::currentChanged, this, anew);
    connect(&library, &Library::currentChanged, this, anew);
    connect(&library, &Library::companionChanged, this, [this, anew] {
        if (overlays_->isChecked()) {
            anew();
        }
    });
    connect(&library, &Library::regionChanged, this, [this] { compute(Cause::NewRegion); });
    connect(&library, &Library::currentChanged, this, showHandles);
    connect(&library, &Library::displayChanged, this, showHandles);
    // A cancel or a failure can leave the figures of an earlier region behind.
    connect(&job_, &Job::busyChanged, this, [this, &library](bool busy) {
        if (!busy && record_ &&
            record_->histogram.region != library.region().value_or(record_->histogram.layout.bounds())) {
            record_.reset();
            present();
        }
    });
    connect(chart_, &HistogramChart::handlesMoved, this, [&library](DisplayRange range) {
        Display display = library.current()->display;
        display.range = range;
        library.setDisplay(display);
    });
    present();
}

void HistogramPanel::compute(Cause cause) {
    const Library& library = session_.library;
    const Document* document = library.current();
    if (cause == Cause::NewImageOrDevice) {
        // Figures of another image must not stand beside this one, even for a moment.
        job_.cancel();
        record_.reset();
        present();
    }
    if (document == nullptr) {
        return;
    }
    if (std::exchange(shown_, document->id()) != document->id()) {
        chart_->showUsedRange();
    }
    const auto second = overlays_->isChecked() && library.companion() != nullptr
                            ? std::optional(library.companion()->image())
                            : std::nullopt;
    const HistogramOptions options{library.region(), channels_.back()->isChecked()};
    job_.follow([this, lane = session_.devices.lane(), source = document->source, notices = document->notices, second,
                 options](const JobContext& context) {
        const Image& image = source.picture.image;
        HistogramRecord record{source.pathOrName(), source.page, lane->device(), notices};
        std::optional<Histogram> overlay;
        Milliseconds time{};
        lane->use([&](Backend& backend) {
            const Stopwatch stopwatch;
            record.histogram = computeHistogram(backend, image, options, {context.progress()});
            time = stopwatch.elapsed();
            if (second) {
                const auto region = second->bounds() == image.bounds() ? options.region : std::nullopt;
                overlay = computeHistogram(backend, *second, {region, options.luma}, {context.progress()});
            }
        });
        context.post([this, record, overlay, time] {
            record_ = record;
            overlay_ = overlay;
            present();
            Q_EMIT session_.done(tr("Histogram on %2, %1 ms").arg(roundedText(time.count()), record.device.label()));
        });
    });
}

void HistogramPanel::present() {
    std::vector<Series> all;
    if (record_) {
        all = seriesOf(record_->histogram);
        for (Series series : overlay_ ? seriesOf(*overlay_) : std::vector<Series>()) {
            series.secondary = true;
            series.letter += u'′';
            all.push_back(std::move(series));
        }
    }
    const Document* document = session_.library.current();
    for (std::size_t index = 0; index < channels_.size(); ++index) {
        channels_[index]->setEnabled(document == nullptr || document->image().channels() > 1);
        std::erase_if(all, [&](const Series& series) {
            return series.channel == switchableChannels[index] && !channels_[index]->isChecked();
        });
    }
    chart_->setSeries(std::move(all));
    statistics_->setTable(statisticsTable(record_ ? record_->histogram : Histogram()));
}

void HistogramPanel::askAndExport() {
    if (!record_) {
        return;
    }
    const Document& document = *session_.library.current();
    std::vector<Export> exports =
        chartExports({chart_}, document.source.label() + " · " + regionText(record_->histogram.region));
    const auto csv = [record = *record_] {
        return csvHeader(HistogramCsv::PerBin) + csvLines(record, HistogramCsv::PerBin);
    };
    std::ranges::move(resultExports(csv, [record = *record_] { return toJson(record); }), std::back_inserter(exports));
    pixelscope::askAndExport(session_, this, document.stem().translated() + "-histogram", exports);
}

} // namespace pixelscope
