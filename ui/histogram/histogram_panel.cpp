#include "ui/histogram/histogram_panel.h"

#include "core/image/layout.h"
#include "core/operations/histogram/operation.h"
#include "core/support/report.h"
#include "ui/histogram/histogram_chart.h"
#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/text_table.h"

namespace pixelscope {
namespace {

constexpr std::array switchableChannels{Channel::Red, Channel::Green, Channel::Blue, Channel::Luma};

QString withProfile(const QString& name, const Source& source) {
    return name + " (" + ColourTransform(source.picture).sourceName() + u')';
}

Record countedRecord(Device& device, const Source& source, const std::vector<int>& pages,
                     const std::optional<Region>& region, bool luma, const Progress& progress) {
    Request request{{source.picture}, {{"luma", luma}}};
    request.arguments.set("region", region);
    Result result{.plan = histogramOperation().planFor(request.layouts(), request.arguments)};
    const HistogramOptions options{region, luma, {}, source.picture.nodata};
    result.figures = std::make_shared<HistogramFigures>(
        pages.size() > 1 ? computeHistogram(device, source.stack(), pages, options, progress)
                         : histogramOfPicture(device, source.picture, options, progress));
    return recordOf({source}, result, device.info());
}

class HistogramPanel : public FiguresPanel {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::HistogramPanel)

public:
    explicit HistogramPanel(Session& session)
        : FiguresPanel(session, tr("Histogram")), job_(session.activity, tr("Counting")) {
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
        controls->addLayout(row({Stretch(), box->scaleBox(), stacked, overlays_, wholeStack_}));
        setContents(this, column({controls, box, statistics_}), {6, 6, 6, 6});

        Library& library = session.library;
        const auto anew = [this] { compute(Cause::NewImageOrDevice); };
        const auto showHandles = [this] {
            chart_->setHandles(current() != nullptr ? std::optional(current()->display.range) : std::nullopt);
        };
        connect(overlays_, &QAbstractButton::toggled, this, anew);
        connect(&job_, &Job::redoWanted, this, anew);
        connect(&session.devices, &DeviceHub::currentChanged, this, anew);
        connect(wholeStack_, &QAbstractButton::toggled, this, anew);
        connect(&library, &Library::currentChanged, this, &HistogramPanel::followCurrent);
        connect(&library, &Library::companionChanged, this, [this, anew] {
            if (overlays_->isChecked()) {
                anew();
            }
        });
        connect(&library, &Library::regionChanged, this, [this] { compute(Cause::NewPart); });
        connect(&library, &Library::currentChanged, this, showHandles);
        connect(&library, &Library::displayChanged, this, showHandles);
        // A cancel or a failure can leave the figures of an earlier region or plane behind.
        connect(&job_, &Job::busyChanged, this, [this, &library](bool busy) {
            if (!busy && record_ &&
                (histogram().region != library.region().value_or(histogram().layout.bounds()) ||
                 !isCounted(*current()))) {
                record_.reset();
                present();
            }
        });
        connect(chart_, &HistogramChart::handlesMoved, this, [&library](DisplayRange range) {
            Display display = library.current()->display;
            display.range = range;
            library.setDisplay(display);
        });
        followCurrent();
    }

    bool suits(const Document& /*document*/) const override { return true; }

    void askAndExport() override {
        if (!record_) {
            return;
        }
        std::vector records{*record_};
        QString caption = names_.front() + " · " + regionText(histogram().region);
        if (overlay_) {
            records.push_back(*overlay_);
            caption += u'\n' + names_.back() + " · " + regionText(histogramIn(*overlay_).region);
        }
        askAndExportRecords(
            session_, this, "histogram", histogramOperation(), [records] { return records; },
            chartExports({chart_}, caption));
    }

private:
    enum class Cause { NewImageOrDevice, NewPart };

    static const Histogram& histogramIn(const Record& record) {
        return dynamic_cast<const HistogramFigures&>(*record.figures).histogram();
    }
    const Histogram& histogram() const { return histogramIn(*record_); }

    struct Counted {
        std::weak_ptr<const void> image; ///< the plane that showed
        std::vector<int> pages;
    };

    /// The one that shows, or all of its channel.
    std::vector<int> pagesOf(const Source& source) const {
        std::vector<int> pages;
        for (int page = 1, c = source.position().c; wholeStack_->isChecked() && page <= source.axes().pageCount();
             ++page) {
            if (source.axes().positionOf(page).c == c) {
                pages.push_back(page);
            }
        }
        return pages.empty() ? std::vector{source.page} : pages;
    }

    bool isCounted(const Document& document) const {
        return counted_.pages == pagesOf(document.source) &&
               (counted_.pages.size() > 1 || counted_.image.lock() == document.image().identity().lock());
    }

    void followCurrent() {
        const Document* document = current();
        const Position size = document != nullptr ? document->source.axes().size : Position();
        wholeStack_->setVisible(size.z * size.t > 1);
        const bool sameDocument = document != nullptr && document->id() == shown_;
        const std::vector<int> pages = document != nullptr ? pagesOf(document->source) : std::vector<int>();
        const bool sameStack = sameDocument && planes_.lock() == document->source.planes;
        planes_ = document != nullptr ? document->source.planes : nullptr;
        if (pages.size() > 1 && sameStack && pages == asked_) {
            return;
        }
        // While a stack plays or a slider moves, the chart follows without going blank in between.
        compute(sameDocument && pages.size() == 1 ? Cause::NewPart : Cause::NewImageOrDevice);
    }

    void compute(Cause cause) {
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
                                ? std::optional(library.companion()->source)
                                : std::nullopt;
        asked_ = pagesOf(document->source);
        job_.follow([this, pages = asked_, device = session_.devices.device(), source = document->source,
                     notices = document->notices, second, region = library.region(),
                     luma = channels_.back()->isChecked()](const JobContext& context) {
            const Stopwatch stopwatch;
            Record record = countedRecord(*device, source, pages, region, luma, context.progress());
            const Milliseconds time = stopwatch.elapsed();
            record.notices = notices;
            if (pages.size() > 1) {
                const Axes& axes = source.axes();
                record.placeText = (axes.size.c > 1 ? axes.channelText(source.position().c) + ", " : "") +
                                   tr("%n plane(s)", nullptr, static_cast<int>(pages.size()));
                record.notices << Tr::bilingual("Counted together: the %n plane(s) of this page's channel.", nullptr,
                                                static_cast<int>(pages.size()));
            }
            std::optional<Record> overlay;
            QStringList names{(pages.size() > 1 ? source.name : source.planeName()).translated()};
            if (second) {
                const bool sameSize = second->picture.image.bounds() == source.picture.image.bounds();
                overlay = countedRecord(*device, *second, {second->page}, sameSize ? region : std::nullopt, luma,
                                        context.progress());
                names << second->planeName().translated();
                // Equal colours then have other values.
                if (second->picture.colourProfile != source.picture.colourProfile) {
                    names = {withProfile(names[0], source), withProfile(names[1], *second)};
                }
            }
            context.post(
                [this, record, overlay, names, time, counted = Counted{source.picture.image.identity(), pages}] {
                    counted_ = counted;
                    record_ = record;
                    overlay_ = overlay;
                    names_ = names;
                    present();
                    Q_EMIT session_.done(
                        tr("Histogram on %2, %1 ms").arg(roundedText(time.count()), record.device.label()));
                });
        });
    }

    void present() {
        std::vector<Series> all;
        if (record_) {
            all = seriesOf(histogram());
            for (Series series : overlay_ ? seriesOf(histogramIn(*overlay_)) : std::vector<Series>()) {
                series.secondary = true;
                all.push_back(std::move(series));
            }
        }
        const Document* document = session_.library.current();
        for (std::size_t index = 0; index < channels_.size(); ++index) {
            const bool isMosaicColour = document != nullptr && document->source.picture.sensor &&
                                        document->source.picture.sensor->colours == "RGB" &&
                                        switchableChannels[index] != Channel::Luma;
            channels_[index]->setVisible(document == nullptr || document->image().channels() > 1 || isMosaicColour);
            std::erase_if(all, [&](const Series& series) {
                return series.channel == switchableChannels[index] && !channels_[index]->isChecked();
            });
        }
        chart_->setSeries(std::move(all), record_ && overlay_ ? names_ : QStringList());
        Table table = statisticsTable(record_ ? histogram() : Histogram());
        if (record_ && table.front().size() == 2 && !record_->placeText.isEmpty()) {
            table.front().back() = record_->placeText;
        }
        statistics_->setTable(table);
    }

    Job job_;
    std::optional<Record> record_;
    std::optional<Record> overlay_;
    QStringList names_; ///< of the images that were counted
    DocumentId shown_{};
    std::weak_ptr<const Planes> planes_;
    std::vector<int> asked_; ///< the pages
    Counted counted_;

    std::array<QAbstractButton*, switchableChannels.size()> channels_{};
    QAbstractButton* overlays_ = iconButton("overlay", tr("Overlay the histogram of the second image"), true);
    QAbstractButton* wholeStack_ = iconButton("planes", tr("Count the whole stack"), true);
    HistogramChart* chart_ = nullptr;
    TextTable* statistics_ = new TextTable("statistics", tr("Statistics"), TextTable::Fit::Compact);
};

} // namespace

FiguresPanel* histogramPanel(Session& session) {
    return new HistogramPanel(session);
}

} // namespace pixelscope
