#include "ui/diff/inspector.h"

#include "core/jobs/diff_results.h"
#include "ui/session/preparing.h"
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

/// What the reference's white has become in a pair's images, which may have been widened to the candidate's type.
double whiteOf(const DiffImages& images, const DiffRecord& record, const DiffOptions& options) {
    const Layout& layout = images.reference.image.layout();
    return (layout.type == SampleType::F32 && !options.arguments.flag("normalise") ? record.layout : layout).maxValue;
}

} // namespace

QString amongCandidates(const Path& path, const DiffRequest& request) {
    Path folder = (request.candidates.front() / "").parent_path().parent_path();
    for (const Path& other : request.candidates) {
        while (folder.has_relative_path() && std::ranges::mismatch(folder, other).in1 != folder.end()) {
            folder = folder.parent_path();
        }
    }
    const Path relative = path.lexically_relative(folder);
    return displayText(relative.empty() ? path : relative);
}

Inspector::Inspector(Session& session)
    : session_(session), loading_(session.activity, tr("Comparing")), kinds_(new QTabBar),
      low_(rangeField("diff/low", Tr::tr("Value shown as black"), &DisplayRange::low)),
      high_(rangeField("diff/high", Tr::tr("Value shown as white"), &DisplayRange::high)),
      heatMap_(makeAction(this, tr("&Heat Map"), "heat", {}, [this] { present(); })),
      nextArea_(makeAction(this, tr("Next Worst Area"), {}, {Qt::Key_N}, [this] { stepThroughAreas(1); })),
      ignoreNothing_(makeAction(this, tr("Ignore Nothing"), "remove", {}, [this] { Q_EMIT ignoreWanted({}); })) {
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
    connect(views_, &LinkedViews::drawn, this, &Inspector::ignoreWanted);
    connect(views_, &LinkedViews::readoutChanged, &session, &Session::pointed);
    connect(kinds_, &QTabBar::currentChanged, this, &Inspector::load);
    connect(&loading_, &Job::redoWanted, this, &Inspector::load);
    connect(kinds_, &QTabBar::tabBarClicked, views_, qOverload<>(&QWidget::setFocus));
    setFocusProxy(views_);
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

void Inspector::inspect(std::shared_ptr<const DiffJob> job, std::vector<DiffRecord> records, std::size_t chosen) {
    const auto subject = [](const DiffRecord& record) {
        return std::tie(record.reference, record.candidate, record.page);
    };
    const bool same = job && job == job_ && std::ranges::equal(records, records_, {}, subject, subject);
    job_ = std::move(job);
    records_ = std::move(records);
    areas_ = !records_.empty() && records_[chosen].diff.scores ? records_[chosen].diff.scores->worstAreas
                                                               : std::vector<Region>();
    const std::vector<Region> ignored = job_ ? job_->request().options.ignored : std::vector<Region>();
    views_->setIgnored(ignored);
    ignoreNothing_->setEnabled(!ignored.empty());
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
        LinkedViews::View view{amongCandidates(job.request().candidates[record.candidateIndex], job.request()),
                               {},
                               translated(record.reasons() + record.diff.notices).join(u' ')};
        const bool hasImages = !record.error && (record.diff.scores || !record.passed());
        const DiffMaps maps{kind == Kind::Difference, kind == Kind::Ssim, kind == Kind::Flip};
        const Diff diff = hasImages ? job.inspect(device, record, maps, part) : Diff();
        const Progress finishing = part.part(1, 1);
        if (const std::optional<DiffImages>& images = diff.images) {
            const double white = whiteOf(*images, record, job.request().options);
            if (!views.front().document) {
                views.front().document = readyToView({{{}, {}, images->reference}}, finishing);
                views.front().unit = white;
            }
            if (kind == Kind::Image) {
                view.document = readyToView({{{}, {}, images->candidate}}, finishing);
                view.unit = diff.scores ? white : images->candidate.image.layout().maxValue;
            } else if (images->difference) {
                view.document = mapDocument(*images->difference, 0, {}, finishing);
                const bool ofLuma = job.request().options.arguments.get<int>("channel").value_or(0) != 0;
                view.unit = ofLuma ? diff.scores->metrics.range : white;
            } else if (const std::optional<Image>& map = maps.ssim ? images->ssim : images->flip; diff.scores && map) {
                view.document = mapDocument(*map, maps.ssim ? 1 : 0, maps.ssim ? 0 : 1, finishing);
            }
        }
        if (const std::optional<DiffScores>& scores = diff.scores) {
            view.title += " · " + (maps.ssim   ? numberText(scores->metrics.ssim.value_or(NAN))
                                   : maps.flip ? numberText(scores->flip.value_or(NAN))
                                               : numberText(scores->metrics.psnr) + " dB");
        }
        view.text = view.document ? QString() : view.text;
        views.push_back(view);
    }
    return views;
}

void Inspector::load() {
    loading_.cancel();
    loaded_.clear();
    present();
    Q_EMIT session_.pointed({});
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

/// Those that share the range: all for images, and otherwise the maps. The first of them gives the range its unit.
std::vector<std::size_t> Inspector::rangedViews() const {
    std::vector<std::size_t> indexes;
    for (std::size_t index = kind() == Kind::Image ? 0 : 1; index < loaded_.size(); ++index) {
        if (loaded_[index].document) {
            indexes.push_back(index);
        }
    }
    return indexes;
}

/// The reference's for images; for maps, the widest of any candidate.
DisplayRange Inspector::shownRange() const {
    if (const auto chosen = chosenRanges_.find(kind()); chosen != chosenRanges_.end()) {
        return chosen->second;
    }
    const std::vector<std::size_t> ranged = rangedViews();
    if (ranged.empty()) {
        return {};
    }
    const LinkedViews::View& first = loaded_[ranged.front()];
    DisplayRange range = first.document->display.range;
    for (const std::size_t index : kind() == Kind::Difference ? ranged : std::vector<std::size_t>()) {
        const LinkedViews::View& view = loaded_[index];
        range.high = std::max(range.high, view.document->display.range.high * first.unit / view.unit);
    }
    return range;
}

void Inspector::present() {
    const DisplayRange range = shownRange();
    std::vector<LinkedViews::View> views = loaded_;
    const std::vector<std::size_t> ranged = rangedViews();
    for (const std::size_t index : ranged) {
        const double gain = views[index].unit / views[ranged.front()].unit;
        views[index].document->display = {{range.low * gain, range.high * gain},
                                          {},
                                          kind() != Kind::Image && heatMap_->isChecked() ? ColourMap::Heat
                                                                                         : ColourMap::None};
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
