#include "ui/diff/inspector.h"

#include "core/jobs/diff_results.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>
#include <QTabBar>

namespace pixelscope {
namespace {

/// Zoomed out, it shows the worst value of each block. Pixels without a value look like those without an error.
Document mapDocument(const Image& map, float best, std::optional<double> worst, const Progress& progress) {
    Canvas filled(map.layout());
    const std::span values(map.row<float>(0), static_cast<std::size_t>(map.bounds().pixels()));
    std::ranges::transform(values, filled.row<float>(0),
                           [best](float value) { return std::isnan(value) ? best : value; });
    const Picture shown{filled.image()};
    Document document{{{}, {}, {map}}};
    document.pyramid = std::make_shared<Pyramid>(buildPyramid(shown, best, progress));
    document.display.range = worst ? DisplayRange{best, *worst} : autoRange(shown, best, false);
    return document;
}

/// Its folder's name in a comparison of folders, where all files are called the same.
QString candidateTitle(const DiffJob& job, const DiffRecord& record) {
    const std::vector<Path>& all = job.request().candidates;
    const Path& path = all[record.candidateIndex];
    const bool hasNamesake = std::ranges::count(all, path.filename(), &Path::filename) > 1;
    return displayText(hasNamesake || !path.has_filename() ? path.parent_path().filename() / path.filename()
                                                           : path.filename());
}

} // namespace

Inspector::Inspector(Session& session)
    : session_(session), loading_(session.activity, tr("Comparing")), kinds_(new QTabBar),
      low_(rangeField("diff/low", Tr::tr("Value shown as black"), &DisplayRange::low)),
      high_(rangeField("diff/high", Tr::tr("Value shown as white"), &DisplayRange::high)),
      heatMap_(makeAction(this, tr("&Heat Map"), "heat", {}, [this] { present(); })),
      nextArea_(makeAction(this, tr("Next Worst Area"), {}, {Qt::Key_N}, [this] { stepThroughAreas(1); })),
      ignoreNothing_(makeAction(this, tr("Ignore Nothing"), "remove", {}, [this] { setIgnored({}); })) {
    kinds_->setObjectName("diff/kind");
    kinds_->setAccessibleName(tr("What the views show"));
    kinds_->setDrawBase(false);
    for (const QString& title : {tr("Image"), tr("Difference"), QString("SSIM"), QString("FLIP")}) {
        kinds_->addTab(title);
    }
    heatMap_->setCheckable(true);
    heatMap_->setChecked(true);
    QAction* ignore = makeAction(this, tr("Draw Rectangles to Ignore"), "region");
    ignore->setCheckable(true);
    QAction* automatic = makeAction(this, tr("Auto"), {}, {}, [this] {
        chosenRanges_.erase(kind());
        present();
    });
    QAction* fit = makeAction(this, tr("&Fit"), "fit", {}, [this] { views_->zoomToFit(); });
    addActions({nextArea_, makeAction(this, tr("Previous Worst Area"), {}, {Qt::SHIFT | Qt::Key_N},
                                      [this] { stepThroughAreas(-1); })});
    setContents(
        this,
        column({row({kinds_, Stretch(), toolButton(nextArea_), toolButton(fit), toolButton(ignore),
                     toolButton(ignoreNothing_)}),
                views_,
                row({new QLabel(tr("Range")), low_, high_, toolButton(automatic), toolButton(heatMap_), Stretch()})}));

    connect(ignore, &QAction::toggled, views_, &LinkedViews::setDraws);
    connect(views_, &LinkedViews::drawn, this, [this](Region region) {
        std::vector<Region> all = ignored_;
        all.push_back(region);
        setIgnored(all);
    });
    connect(views_, &LinkedViews::readoutChanged, &session, &Session::pointed);
    connect(kinds_, &QTabBar::currentChanged, this, &Inspector::load);
    connect(&loading_, &Job::redoWanted, this, &Inspector::load);
    ignoreNothing_->setEnabled(false);
    inspect({}, {}, 0);
}

Inspector::Kind Inspector::kind() const {
    return static_cast<Kind>(kinds_->currentIndex());
}

QLineEdit* Inspector::rangeField(const QString& objectName, const QString& name, double DisplayRange::* end) {
    return numberField(objectName, name, [this, end](std::optional<double> value) {
        DisplayRange range = shownRange();
        range.*end = value.value_or(range.*end);
        if (value && range.low != range.high) {
            chosenRanges_[kind()] = range;
        }
        present();
    });
}

void Inspector::setIgnored(std::vector<Region> ignored) {
    ignored_ = std::move(ignored);
    views_->setIgnored(ignored_);
    ignoreNothing_->setEnabled(!ignored_.empty());
    Q_EMIT ignoredChanged();
}

void Inspector::inspect(std::shared_ptr<const DiffJob> job, std::vector<DiffRecord> records, std::size_t chosen) {
    const auto subject = [](const DiffRecord& record) {
        return std::tie(record.reference, record.candidate, record.page);
    };
    const bool same = job && job == job_ && std::ranges::equal(records, records_, {}, subject, subject);
    job_ = std::move(job);
    records_ = std::move(records);
    areas_ = !records_.empty() && records_[chosen].diff.scores ? records_[chosen].diff.scores->worstAreas
                                                               : std::vector<Region>();
    area_.reset();
    nextArea_->setEnabled(!areas_.empty());
    if (!same) {
        load();
    }
}

void Inspector::stepThroughAreas(int by) {
    if (const auto count = static_cast<int>(areas_.size()); count > 0) {
        area_ = area_ ? (*area_ + by + count) % count : 0;
        const Region& area = areas_.begin()[*area_];
        views_->showArea(area);
        Q_EMIT session_.done(tr("Area %1 of %2: %3").arg(*area_ + 1).arg(count).arg(regionText(area)));
    }
}

std::vector<LinkedViews::View> Inspector::viewsOf(Device& device, const DiffJob& job,
                                                  const std::vector<DiffRecord>& records, Kind kind,
                                                  const Progress& progress) {
    const DiffRecord& first = records.front();
    std::vector<LinkedViews::View> views{
        {first.reference
             ? tr("Reference: %1").arg(displayText(first.reference->filename()) + u' ' + first.placeText).trimmed()
             : diffVerdict(first)}};
    for (double done = 0; const DiffRecord& record : records) {
        const auto count = static_cast<double>(records.size());
        const Progress part = progress.part(done / count, (done + 1) / count);
        ++done;
        LinkedViews::View view{candidateTitle(job, record), {}, translated(record.reasons()).join(u' ')};
        const Diff diff =
            record.diff.scores
                ? job.inspect(device, record, {kind == Kind::Difference, kind == Kind::Ssim, kind == Kind::Flip}, part)
                : Diff();
        if (const std::optional<DiffImages>& images = diff.images) {
            const Progress finishing = part.part(1, 1);
            if (!views.front().document) {
                views.front().document = readyToView({{{}, {}, images->reference}}, finishing);
            }
            const std::optional<Image>& map = kind == Kind::Ssim   ? images->ssim
                                              : kind == Kind::Flip ? images->flip
                                                                   : images->difference;
            if (kind == Kind::Image) {
                view.document = readyToView({{{}, {}, images->candidate}}, finishing);
            } else if (map) {
                view.document =
                    kind == Kind::Ssim
                        ? mapDocument(*map, 1, 0, finishing)
                        : mapDocument(*map, 0, kind == Kind::Flip ? std::optional(1.0) : std::nullopt, finishing);
            }
            const DiffScores& scores = *diff.scores;
            view.title += " · " + (kind == Kind::Ssim   ? numberText(scores.metrics.ssim.value_or(NAN))
                                   : kind == Kind::Flip ? numberText(scores.flip.value_or(NAN))
                                                        : numberText(scores.metrics.psnr) + " dB");
            view.text = view.document ? QString() : translated(diff.notices).join(u' ');
        }
        views.push_back(view);
    }
    return views;
}

void Inspector::load() {
    loading_.cancel();
    loaded_.clear();
    present();
    if (!records_.empty()) {
        loading_.start([this, device = session_.devices.device(), job = job_, records = records_,
                        kind = kind()](const JobContext& context) {
            context.post([this, views = viewsOf(*device, *job, records, kind, context.progress())] {
                loaded_ = views;
                present();
                if (area_) {
                    views_->showArea(areas_.begin()[*area_]);
                }
            });
        });
    }
}

/// The reference's for images; for maps, the widest of any candidate.
DisplayRange Inspector::shownRange() const {
    if (const auto chosen = chosenRanges_.find(kind()); chosen != chosenRanges_.end()) {
        return chosen->second;
    }
    std::optional<DisplayRange> range;
    for (std::size_t index = kind() == Kind::Image ? 0 : 1; index < loaded_.size(); ++index) {
        if (const auto& document = loaded_[index].document;
            document && (!range || (kind() != Kind::Image && document->display.range.high > range->high))) {
            range = document->display.range;
        }
    }
    return range.value_or(DisplayRange());
}

void Inspector::present() {
    const DisplayRange range = shownRange();
    std::vector<LinkedViews::View> views = loaded_;
    for (std::size_t index = kind() == Kind::Image ? 0 : 1; index < views.size(); ++index) {
        if (auto& document = views[index].document) {
            document->display = {
                range, {}, kind() != Kind::Image && heatMap_->isChecked() ? ColourMap::Heat : ColourMap::None};
        }
    }
    views_->setViews(views,
                     records_.empty()
                         ? tr("Choose a reference and its candidates, as files or as folders, and press Compare.")
                         : QString());
    low_->setText(views.empty() ? QString() : numberText(range.low));
    high_->setText(views.empty() ? QString() : numberText(range.high));
    heatMap_->setEnabled(kind() != Kind::Image);
}

} // namespace pixelscope
