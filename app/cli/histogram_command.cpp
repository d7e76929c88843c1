#include "app/cli/console.h"
#include "app/cli/results.h"
#include "core/batch/folders.h"
#include "core/image/layout_text.h"
#include "core/image/region_text.h"
#include "core/report/histogram_report.h"
#include "core/report/json.h"
#include "core/report/table.h"
#include "core/support/tr.h"

namespace pixelscope::cli {
namespace {

QString histogramText(const HistogramRecord& record) {
    const Histogram& histogram = record.histogram;
    Table facts{{Tr::tr("File"), displayText(record.file)}, {Tr::tr("Image"), layoutText(histogram.layout)}};
    if (histogram.region != histogram.layout.bounds()) {
        facts.push_back({Tr::tr("Region"), regionText(histogram.region)});
    }
    facts.push_back({Tr::tr("Device"), record.device.label()});
    return alignedText(facts) + u'\n' + alignedText(statisticsTable(histogram));
}

ExitCode runHistogram(const Invocation& invocation) {
    const HistogramBatch batch{expandFolders(invocation.files(1, std::numeric_limits<int>::max())),
                               {invocation.region(), invocation.has("luma"), invocation.integer("bins", 1, maxBins)},
                               invocation.page()};
    const DeviceChoice choice = invocation.choose(invocation.text("device"), batch.workload());
    const auto backend = openBackend(choice.device);

    const QString format = invocation.format();
    const HistogramCsv csv = invocation.has("statistics") ? HistogramCsv::PerChannel : HistogramCsv::PerBin;
    if (format == "csv") {
        print(csvHeader(csv));
    }
    Results results;
    ResultsJson json;
    const char* separator = "";
    batch.run(
        *backend,
        [&](const HistogramRecord& record) {
            results.note(record.file, record.notices, record.failure);
            if (format == "json") {
                print(json.next(toJson(withNotice(record, choice))));
            } else if (format == "csv") {
                print(csvLines(withNotice(record, choice), csv));
            } else if (!record.failure) {
                print(format == "list" ? levelList(record.histogram)
                                       : std::exchange(separator, "\n") + histogramText(record).toUtf8());
            }
        },
        consoleProgress());
    if (format == "json") {
        print(json.end());
    }
    return results.exitCode();
}

} // namespace

Command histogramCommand() {
    return {"histogram",
            "FILE|FOLDER...",
            Tr::tr("Count the levels of each channel, and give their statistics."),
            {"table", "json", "csv", "list"},
            {regionOption(),
             {"luma", Tr::tr("Count luma as well.")},
             {"bins", Tr::tr("Group the levels into this many bins."), "N"},
             pageOption(),
             {"statistics", Tr::tr("In CSV, a line per channel instead of a line per bin.")},
             deviceOption()},
            runHistogram};
}

} // namespace pixelscope::cli
