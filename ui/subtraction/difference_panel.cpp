#include "ui/subtraction/difference_panel.h"

#include "core/operations/subtract/operation.h"
#include "ui/histogram/histogram_chart.h"
#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/parameter_form.h"
#include "ui/widgets/text_table.h"

namespace pixelscope {
namespace {

const Difference* differenceOf(const Document* document) {
    return document != nullptr && document->derivation
               ? std::any_cast<Difference>(&document->derivation->result.details)
               : nullptr;
}

class DifferencePanel : public FiguresPanel {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::DifferencePanel)

public:
    explicit DifferencePanel(Session& session)
        : FiguresPanel(session, tr("Difference"), subtractOperation().name), job_(session.activity, tr("Measuring")) {
        setContents(this,
                    column({row({form_, box_->scaleBox(), toolButton(goToWorst_)}), box_, method_, remark_, table_}),
                    {6, 6, 6, 6});
        box_->chart()->setValueTitle(tr("Difference"));
        addAction(goToWorst_);
        connect(goToWorst_, &QAction::triggered, this, [this] { Q_EMIT pixelWanted(metrics_->worst); });
        connect(form_, &ParameterForm::edited, this, &DifferencePanel::startAnew);
        connect(&job_, &Job::redoWanted, this, &DifferencePanel::startAnew);
        connect(&session.devices, &DeviceHub::currentChanged, this, &DifferencePanel::startAnew);
        connect(&session.library, &Library::currentChanged, this, &DifferencePanel::startAnew);
        connect(&session.library, &Library::regionChanged, this, &DifferencePanel::compute);
        // A cancel or a failure can leave the figures of an earlier region behind.
        connect(&job_, &Job::busyChanged, this, [this](bool busy) {
            if (!busy && metrics_ &&
                metrics_->region != session_.library.region().value_or(current()->image().bounds())) {
                metrics_.reset();
                present();
            }
        });
        present();
    }

    bool suits(const Document& document) const override { return differenceOf(&document) != nullptr; }

    Arguments arguments() const override {
        const Arguments own = form_->arguments();
        Arguments all = FiguresPanel::arguments();
        all.set("range", own.value("range"));
        all.set("ssim", own.value("ssim"));
        all.set("region", session_.library.region());
        return all;
    }

    void askAndExport() override {
        if (!metrics_) {
            return;
        }
        const Derivation& made = *current()->derivation;
        Record record = recordOf(*current());
        record.device = device_;
        record.figures = std::make_shared<SubtractionFigures>(figures());
        record.notices << *rangeNotice_;
        askAndExportRecord(session_, this, "metrics", made.making.operation, record,
                           chartExports({box_->chart()}, current()->source.label() + " · " + made.methodText()));
    }

private:
    SubtractionFigures figures() const {
        return {*metrics_, *current()->derivation->result.plan.arguments.get<Mode>("mode")};
    }

    void startAnew() {
        job_.cancel();
        metrics_.reset();
        rangeNotice_.reset();
        box_->chart()->showUsedRange();
        present();
        compute();
    }

    void compute() {
        if (differenceOf(current()) == nullptr) {
            return;
        }
        Arguments asked;
        try {
            asked = arguments();
        } catch (const InputError& error) {
            remark_->setText(error.message().translated());
            remark_->show();
            return;
        }
        // SSIM of a large region takes seconds, too long to finish for a region that has moved on.
        if (asked.flag("ssim")) {
            job_.cancel();
        }
        job_.follow([this, device = session_.devices.device(), difference = *differenceOf(current()), asked,
                     known = rangeNotice_](const JobContext& context) {
            const MetricsOptions options{asked.get<Region>("region"), false, asked.get<double>("range")};
            const bool ssim = asked.flag("ssim");
            Metrics metrics = computeMetrics(*device, difference, options, context.progress().part(0, ssim ? 0.1 : 1));
            // It may read every sample, which is too slow to repeat for each region.
            Messages notice = known ? *known : Messages{options.range ? Message() : rangeNotice(difference)};
            notice.removeAll(Message());
            const auto deliver = [&] {
                context.post([this, metrics, notice, info = device->info()] {
                    metrics_ = metrics;
                    rangeNotice_ = notice;
                    device_ = info;
                    present();
                });
            };
            deliver();
            if (ssim) {
                addSsim(*device, difference, metrics, context.progress().part(0.1, 1));
                deliver();
            }
        });
    }

    void present() {
        const Difference* difference = differenceOf(current());
        goToWorst_->setEnabled(metrics_.has_value());
        method_->setText(difference == nullptr ? QString() : current()->derivation->description());
        remark_->setText(form_->reworded(rangeNotice_.value_or(Messages()).value(0)).translated());
        remark_->setHidden(remark_->text().isEmpty());
        Table table{QStringList(2)};
        std::vector<Series> series;
        if (metrics_) {
            std::ranges::copy(figures().table(), std::back_inserter(table));
            series.push_back({{}, Channel::Grey, metrics_->distribution, difference->fine.type() != SampleType::F32});
        }
        form_->showPlanned(metrics_ ? Arguments{{"range", metrics_->range}} : Arguments());
        table_->setTable(table);
        box_->chart()->setSeries(std::move(series));
    }

    Job job_;
    std::optional<Metrics> metrics_;
    std::optional<Messages> rangeNotice_; ///< once it is known whether there is one
    DeviceInfo device_;                   ///< that the metrics came from

    ParameterForm* form_ = new ParameterForm("difference", subtractOperation(), [](const Parameter& parameter) {
        return parameter.name == "range" || parameter.name == "ssim";
    });
    ChartBox* box_ = new ChartBox("difference", tr("Histogram of the difference"), CountScale::Log);
    QLabel* method_ = plainLabel("difference/method");
    QLabel* remark_ = plainLabel("difference/remark");
    TextTable* table_ = new TextTable("metrics", tr("Metrics"), TextTable::Fit::Compact);
    QAction* goToWorst_ = makeAction(this, tr("&Go to the Worst Pixel"), "worst", {Qt::Key_G});
};

} // namespace

FiguresPanel* differencePanel(Session& session) {
    return new DifferencePanel(session);
}

void showBothSigns(Making& making) {
    const PerInput<Source>& inputs = making.inputs;
    if (making.operation.name == subtractOperation().name && inputs[0] && inputs[1] &&
        inputs[0]->picture.image.bounds() == inputs[1]->picture.image.bounds() &&
        making.arguments.get<Mode>("mode") == Mode::Clamp) {
        making.arguments.set("mode", static_cast<int>(Mode::Abs));
    }
}

std::optional<Picture> coarsePictureOf(const Document* document) {
    const Difference* difference = differenceOf(document);
    if (difference == nullptr) {
        return std::nullopt;
    }
    const PerInput<Source>& inputs = document->derivation->making.inputs;
    const Picture& source = (inputs[1] ? inputs[1] : inputs[0])->picture;
    const Image& coarse = difference->coarse;
    const bool sameEncoding = coarse.channels() == source.image.channels() &&
                              (coarse.type() == SampleType::F32) == (source.image.type() == SampleType::F32);
    const int factor = source.image.type() == SampleType::U8 && coarse.type() == SampleType::U16 ? 257 : 1;
    std::optional<PixelSize> size = source.pixelSize;
    if (const int scale = *document->derivation->result.plan.arguments.get<int>("scale"); size && !inputs[1]) {
        size->x *= scale;
        size->y *= scale;
    }
    return Picture{.image = coarse,
                   .colourProfile = sameEncoding ? source.colourProfile : QByteArray(),
                   .metadata = source.metadata,
                   .nodata = source.nodata ? std::optional(*source.nodata * factor) : std::nullopt,
                   .pixelSize = size};
}

} // namespace pixelscope
