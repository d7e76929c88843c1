#include "ui/subtraction/difference_panel.h"

#include "core/ops/ssim.h"
#include "core/report/command_line.h"
#include "core/report/subtraction_report.h"
#include "core/report/table.h"
#include "core/support/message.h"
#include "core/support/number_text.h"
#include "ui/histogram/histogram_chart.h"
#include "ui/session/exporting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"

namespace pixelscope {

DifferencePanel::DifferencePanel(Session& session)
    : session_(session), job_(session.activity, tr("Measuring")), method_(plainLabel("difference/method")),
      ssim_(new QCheckBox("SSIM")), table_(new TextTable("metrics", tr("Metrics"), TextTable::Fit::Compact)),
      goToWorst_(makeAction(this, tr("&Go to the Worst Pixel"), "worst", {Qt::Key_G})),
      copyCommand_(makeAction(this, tr("Copy as Co&mmand"), "command", {Qt::CTRL | Qt::SHIFT | Qt::Key_C})) {
    auto* box = new ChartBox("difference", tr("Histogram of the difference"), CountScale::Log);
    chart_ = box->chart();
    remember(ssim_, "difference/ssim");

    setContents(this,
                column({row({ssim_, Stretch(), box->scaleBox(), toolButton(goToWorst_), toolButton(copyCommand_)}), box,
                        method_, table_}),
                {6, 6, 6, 6});

    connect(goToWorst_, &QAction::triggered, this, [this] { Q_EMIT pixelWanted(metrics_->worst); });
    connect(copyCommand_, &QAction::triggered, this, &DifferencePanel::copyCommand);
    connect(ssim_, &QCheckBox::toggled, this, &DifferencePanel::startAnew);
    connect(&session.devices, &DeviceHub::currentChanged, this, &DifferencePanel::startAnew);
    connect(&session.library, &Library::currentChanged, this, &DifferencePanel::startAnew);
    connect(&session.library, &Library::regionChanged, this, &DifferencePanel::compute);
    // A cancel or a failure can leave the figures of an earlier region behind.
    connect(&job_, &Job::busyChanged, this, [this](bool busy) {
        if (!busy && metrics_ &&
            metrics_->region != options().region.value_or(derivation()->difference.fine.bounds())) {
            metrics_.reset();
            present();
        }
    });
    present();
}

const Derivation* DifferencePanel::derivation() const {
    const Document* document = session_.library.current();
    return document != nullptr && document->derivation ? &*document->derivation : nullptr;
}

MetricsOptions DifferencePanel::options() const {
    return {session_.library.region(), ssim_->isChecked()};
}

void DifferencePanel::startAnew() {
    job_.cancel();
    metrics_.reset();
    chart_->showUsedRange();
    present();
    compute();
}

void DifferencePanel::compute() {
    if (derivation() == nullptr) {
        return;
    }
    // SSIM of a large region takes seconds, too long to finish for a region that has moved on.
    if (ssim_->isChecked()) {
        job_.cancel();
    }
    job_.follow([this, lane = session_.devices.lane(), difference = derivation()->difference,
                 options = options()](const JobContext& context) {
        Metrics metrics;
        lane->use([&](Backend& backend) {
            metrics = computeMetrics(backend, difference, {options.region},
                                     {context.progress().part(0, options.ssim ? 0.1 : 1)});
        });
        const auto deliver = [&] {
            context.post([this, metrics, device = lane->device()] {
                metrics_ = metrics;
                device_ = device;
                present();
            });
        };
        deliver();
        if (options.ssim) {
            metrics.ssim = structuralSimilarity(difference, metrics.region, context.progress().part(0.1, 1));
            deliver();
        }
    });
}

void DifferencePanel::present() {
    const Derivation* made = derivation();
    goToWorst_->setEnabled(metrics_.has_value());
    copyCommand_->setEnabled(made != nullptr);
    method_->setText(
        made == nullptr
            ? tr("Subtract two images, or one from its coarse version, to see their metrics here.")
            : methodText(made->method()) + u'\n' +
                  tr("Subtraction on %2, %1 ms").arg(roundedText(made->time.count()), made->device.label()));
    Table table{QStringList(2)};
    std::vector<Series> series;
    if (metrics_) {
        std::ranges::copy(metricsTable(*metrics_, made->recipe.options.mode), std::back_inserter(table));
        series.push_back({{}, Channel::Grey, metrics_->distribution, made->difference.fine.type() != SampleType::F32});
    }
    table_->setTable(table);
    table_->setVisible(made != nullptr);
    chart_->setSeries(std::move(series));
}

void DifferencePanel::copyCommand() {
    const Recipe& recipe = derivation()->recipe;
    // An input that was a result may have been saved since.
    const auto fileOf = [this](const Source& input) {
        const Document* open = session_.library.find(input.id);
        const auto path =
            open != nullptr && open->image().isCopyOf(input.picture.image) ? open->source.path : input.path;
        if (!path) {
            throw InputError(
                Tr::bilingual("%1 is in no file yet. Save it, and a command can name it.").arg(input.name));
        }
        return *path;
    };
    try {
        const Path fine = fileOf(recipe.fine);
        Path output = fine.stem();
        output += "-difference.tif";
        SubtractionRequest request{fine,      recipe.coarse ? std::optional(fileOf(*recipe.coarse)) : std::nullopt,
                                   output,    derivation()->method(),
                                   options(), recipe.fine.page};
        request.coarsePage = recipe.coarse ? recipe.coarse->page : 1;
        QGuiApplication::clipboard()->setText(commandLineFor(request, derivation()->device.id));
        Q_EMIT session_.done(tr("The command is on the clipboard."));
    } catch (const InputError& error) {
        Q_EMIT session_.problem(error.message().translated());
    }
}

void DifferencePanel::askAndExport() {
    if (!metrics_) {
        return;
    }
    const Derivation& made = *derivation();

    SubtractionRecord record{made.recipe.fine.pathOrName(),
                             made.recipe.coarse ? std::optional(made.recipe.coarse->pathOrName()) : std::nullopt,
                             {},
                             made.method(),
                             device_,
                             session_.library.current()->notices,
                             made.difference.fine.layout(),
                             *metrics_};
    record.layout.maxValue = made.difference.maxValue();
    std::vector<Export> exports =
        chartExports({chart_}, session_.library.current()->source.label() + " · " + methodText(made.method()));
    const auto csv = [record] { return subtractionCsvHeader() + csvLines(record); };
    std::ranges::move(resultExports(csv, [record] { return toJson(record); }), std::back_inserter(exports));
    pixelscope::askAndExport(session_, this, session_.library.current()->stem().translated() + "-metrics", exports);
}

} // namespace pixelscope
