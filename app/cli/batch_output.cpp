#include "app/cli/batch_output.h"

#include "app/cli/console.h"

#include <QSet>

namespace pixelscope::cli {
namespace {

/// Whether people get one table with a row for each record. Otherwise each record has its own, with all figures.
bool isSummarised(const BatchRequest& request) {
    const bool manyFiles = isFolder(*request.inputs.front()) || !request.moreFiles.empty();
    const auto takesShapes = [](const Parameter& parameter) {
        return std::holds_alternative<Parameter::ShapeList>(parameter.type);
    };
    const Operation& operation = request.operation;
    return request.takesStacks() || std::ranges::any_of(operation.parameters, takesShapes) ||
           (manyFiles && !operation.takesManyFiles());
}

/// Prints a batch's records in one format as they come, and keeps the exit code of the worst.
class RecordPrinter {
public:
    RecordPrinter(const BatchRequest& request, QString format, QJsonObject fields)
        : operation_(request.operation), format_(std::move(format)), fields_(std::move(fields)),
          summarised_(isSummarised(request)), ofStacks_(request.takesStacks()),
          ofFolder_(isFolder(*request.inputs.front())),
          pairs_(std::ranges::any_of(request.steps(), [](const RecipeStep& step) { return step.inputs.size() > 1; })),
          checked_(std::ranges::any_of(operation_.parameters, [&](const Parameter& parameter) {
              return parameter.role == Parameter::Role::Check && request.arguments.value(parameter.name);
          })) {
        if (format_ == "csv") {
            print(csvHeader(csvColumns(operation_, request.arguments)));
        }
    }

    /// `deviceNotice` has been printed already, and goes only into JSON and CSV.
    void add(Record record, const Message& deviceNotice = {}) {
        const bool startsFile = std::exchange(file_, record.file()) != record.file();
        const Messages news = tell(record, startsFile);
        if (!deviceNotice.isEmpty() && (format_ == "json" || format_ == "csv")) {
            record.notices.prepend(deviceNotice);
        }
        if (format_ == "csv") {
            print(csvLines(operation_, record));
        } else if (record.unpaired) {
            unpaired_ << displayText(record.file());
        } else if (format_ == "json") {
            print(json_.next(joined(toJson(operation_, record), fields_)));
        } else if (summarised_ && format_ == "table") {
            record.notices = news;
            summarise(std::move(record), startsFile);
        } else if (!record.failure) {
            print(format_ == "table" ? std::exchange(separator_, "\n") + recordText(operation_, record).toUtf8()
                                     : record.figures->text());
        }
    }

    ExitCode finish(const DeviceInfo& device, const Messages& notices) {
        if (format_ == "json") {
            QJsonObject others{{"notices", QJsonArray::fromStringList(english(notices))}};
            if (pairs_) {
                others["unpaired"] = unpaired_;
            }
            print(json_.end(others));
        } else if (summary_.size() == 2 && !ofFolder_) {
            print(last_.failure ? QByteArray() : recordText(operation_, last_).toUtf8());
        } else if (summary_.size() > 1) {
            print((alignedText({{Tr::tr("Device"), device.label()}, {}}) + alignedText(summary_)).toUtf8());
        }
        return worst_;
    }

private:
    /// Returns the notices that it has printed: what holds for many pages or shapes of a file is said once.
    Messages tell(const Record& record, bool startsFile) {
        if (startsFile) {
            told_.clear();
        }
        Messages news;
        for (const Message& notice : record.unpaired ? Messages{record.failure->message} : record.notices) {
            if (!told_.contains(notice.english())) {
                told_ << notice.english();
                news << notice;
                printNotice(aboutFile(record.file(), notice));
            }
        }
        ExitCode code = ExitCode::Done;
        if (record.unpaired) {
            // A frame that was never rendered must not pass a regression check.
            code = checked_ ? ExitCode::CheckFailed : code;
        } else if (record.failure) {
            printError(record.failure->message);
            code = record.failure->ofDevice ? ExitCode::DeviceProblem : ExitCode::BadInput;
        } else if (record.failsCheck()) {
            printError(aboutFile(record.file(), record.aboutPlane(*record.failedCheck)));
            code = ExitCode::CheckFailed;
        }
        worst_ = std::max(worst_, code);
        return news;
    }

    void summarise(Record record, bool startsFile) {
        // Without figures, a stack's pages would all have the same row.
        if (ofStacks_ && !record.figures && !record.failure) {
            if (!startsFile) {
                return;
            }
            record.placeText.clear();
        }
        summary_.push_back(summaryRow(operation_, record));
        last_ = std::move(record);
    }

    const Operation& operation_;
    QString format_;
    QJsonObject fields_;
    bool summarised_;
    bool ofStacks_;
    bool ofFolder_;
    bool pairs_;
    bool checked_;
    ResultsJson json_;
    QJsonArray unpaired_;
    Table summary_{summaryHeadings(operation_)};
    Record last_; ///< of the summary
    Path file_;
    QSet<QString> told_; ///< of that file
    const char* separator_ = "";
    ExitCode worst_ = ExitCode::Done;
};

} // namespace

ExitCode runBatch(const BatchRequest& request, const Invocation& invocation, const QJsonObject& fields) {
    const Batch batch(request);
    const DeviceChoice choice =
        invocation.choose(invocation.has("device") ? invocation.text("device") : "auto", batch.workload());
    Device device(choice.device);
    std::ranges::for_each(batch.notices(), printNotice);

    RecordPrinter printer(request, invocation.format(), fields);
    for (const Record& record : batch.unpaired()) {
        printer.add(record);
    }
    batch.run(device, [&](const Record& record) { printer.add(record, choice.notice); }, consoleProgress());
    return printer.finish(choice.device, batch.notices());
}

} // namespace pixelscope::cli
