#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/jobs/diff_report.h"

namespace pixelscope::cli {
namespace {

DiffRequest diffRequestFrom(const Invocation& invocation) {
    const std::vector<Path> files = invocation.files(2, std::numeric_limits<int>::max());
    DiffRequest request{.reference = files.front(),
                        .candidates = {files.begin() + 1, files.end()},
                        .mask = invocation.path("mask"),
                        .suffixes = invocation.texts("suffix"),
                        .nodata = invocation.nodata()};
    for (const Parameter& parameter : diffParameters()) {
        request.options.arguments.set(parameter.name, invocation.value(parameter));
    }
    for (const QString& text : invocation.texts("ignore")) {
        request.options.ignored.push_back(std::get<Region>(ignoreParameter().parse(text)));
    }
    if (invocation.has("page") && invocation.has("pages")) {
        throw InputError(Tr::bilingual("--page is for one page, and this works on a stack. Use --pages alone."));
    }
    if (const int page = invocation.integer(pageParameter(), 0); page > 0) {
        request.pages = {page, page};
    } else if (invocation.has("pages")) {
        request.pages = parsePageRange(invocation.text("pages"));
    }
    return request;
}

/// Before the work, which may be long. An image's name is one that has slipped into the wrong place.
void checkReportPath(const Path& path) {
    if (readableExtensions().contains(extensionOf(path)) || isFolder(path)) {
        refuseOption("report", displayText(path), "FILE.html");
    }
    if (path.has_parent_path() && !isFolder(path.parent_path())) {
        throw InputError(aboutFile(path, systemMessage(ENOENT)));
    }
}

/// Prints records in one format, and keeps the exit code of the worst.
class DiffPrinter {
public:
    DiffPrinter(const DiffRequest& request, QString format)
        : options_(request.options), format_(std::move(format)), summary_(request) {
        if (format_ == "csv") {
            print(csvHeader(diffCsvColumns()));
        }
        table_.push_back(QStringList{Tr::tr("File"), Tr::tr("Result")} + diffHeadings(options_) << Tr::tr("Remarks"));
    }

    /// `deviceNotice` has been printed already, and goes only into JSON and CSV.
    void add(DiffRecord record, const Message& deviceNotice) {
        summary_.add(record);
        tell(record);
        if (!deviceNotice.isEmpty()) {
            record.diff.notices.prepend(deviceNotice);
        }
        if (format_ == "table") {
            table_.push_back(QStringList{record.name(), diffVerdict(record)} + diffCells(record, options_)
                             << translated(record.reasons()).join(u' '));
        } else if (format_ == "csv") {
            print(csvLine(record));
        } else if (record.isUnpaired()) {
            unpaired_ << record.name();
        } else {
            print(json_.next(toJson(record)));
        }
    }

    ExitCode finish(const Messages& ofJob) {
        for (const auto& [notice, times] : repeats_) {
            if (times > 1) {
                printNotice(Tr::bilingual("The same for further pairs (%1): %2").arg(times - 1, notice));
            }
        }
        std::ranges::for_each(summary_.notices(), printNotice);
        if (format_ == "json") {
            print(json_.end({{"notices", QJsonArray::fromStringList(english(ofJob + summary_.notices()))},
                             {"unpaired", unpaired_},
                             {"summary", summary_.json()}}));
        } else if (format_ == "table") {
            const bool eachOnce = table_.size() - 1 == summary_.candidates().size();
            print((alignedText(table_) + (eachOnce ? "" : u'\n' + alignedText(summary_.table()))).toUtf8());
        }
        return worst_;
    }

private:
    void tell(const DiffRecord& record) {
        for (const Message& notice : record.diff.notices) {
            // Those that a thousand pairs share would bury the rest.
            auto& [message, times] = repeats_[notice.english()];
            message = notice;
            if (++times == 1) {
                printNotice(record.name() + ": " + notice);
            }
        }
        if (record.error) {
            printError(record.error->message);
            worst_ = std::max(worst_, record.error->ofDevice ? ExitCode::DeviceProblem : ExitCode::BadInput);
        } else if (!record.passed()) {
            for (const Message& reason : format_ == "table" ? Messages() : record.reasons()) {
                printError(record.name() + ": " + reason);
            }
            worst_ = std::max(worst_, ExitCode::CheckFailed);
        }
    }

    const DiffOptions& options_;
    QString format_;
    DiffSummary summary_;
    ResultsJson json_;
    QJsonArray unpaired_;
    Table table_;
    QMap<QString, std::pair<Message, int>> repeats_;
    ExitCode worst_ = ExitCode::Done;
};

ExitCode runDiff(const Invocation& invocation) {
    const std::optional<Path> reportPath = invocation.path("report");
    if (reportPath) {
        checkReportPath(*reportPath);
    }
    const DiffJob job(diffRequestFrom(invocation));
    const DeviceChoice choice =
        invocation.choose(invocation.has("device") ? invocation.text("device") : "auto", job.workload());
    Device device(choice.device);
    std::ranges::for_each(job.notices(), printNotice);

    DiffPrinter printer(job.request(), invocation.format());
    DiffReport report(job);
    const auto deliver = [&](const DiffRecord& record) {
        printer.add(record, choice.notice);
        if (reportPath) {
            report.add(record);
        }
    };
    job.run(device, deliver, consoleProgress(), reportPath ? report.illustrator() : DiffJob::Illustrate());
    const ExitCode code = printer.finish(job.notices());
    if (reportPath) {
        saveBytes(report.html(), *reportPath);
    }
    return code;
}

} // namespace

Command diffCommand() {
    QList<Option> options;
    std::ranges::transform(diffParameters(), std::back_inserter(options), optionFor);
    options << optionFor(ignoreParameter())
            << Option{{"mask"}, Tr::tr("Leave out the pixels where this image is 0."), "FILE", {}, true}
            << Option{{"suffix"},
                      Tr::tr("Take this off the candidates' names before pairing them. May be repeated."),
                      "S"}
            << Option{{"report"}, Tr::tr("Write one HTML page with pictures of what differs."), "FILE.html", {}, true}
            << optionFor(pageParameter()) << pagesOption()
            << Option{{"all-bands"}, Tr::tr("Changes nothing: every band is compared.")} << nodataOption()
            << deviceOption();
    return {"diff",
            "REFERENCE CANDIDATE...",
            Tr::tr("Compare files or folders with a reference, and score them."),
            {"table", "json", "csv"},
            options,
            runDiff};
}

} // namespace pixelscope::cli
