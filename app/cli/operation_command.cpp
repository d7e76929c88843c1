#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/support/message.h"

namespace pixelscope::cli {
namespace {

Parameter qualityParameter() {
    return {.name = "quality",
            .type = Parameter::WholeNumber{1, 100},
            .help = Tr::tr("JPEG quality, 1 to 100."),
            .byDefault = SaveOptions().jpegQuality};
}

Parameter extensionParameter() {
    Parameter::Choice choice;
    for (const FileFormat& format : saveFormatsFor({1, 1})) {
        for (const QString& extension : format.extensions) {
            choice.aliases[u'.' + extension] = static_cast<int>(choice.names.size());
            choice.names << extension;
        }
    }
    return {.name = "extension",
            .type = choice,
            .help = Tr::tr("The format of the files in an output folder."),
            .valueName = "EXT"};
}

BatchRequest requestFrom(const Operation& operation, const Invocation& invocation) {
    const auto operands = std::ranges::count(operation.inputs, false, &Input::isOption);
    const auto required = std::ranges::count_if(
        operation.inputs, [](const Input& input) { return !input.isOption() && input.isRequired(); });
    const std::vector<Path> files =
        invocation.files(required, operation.takesManyFiles() ? std::numeric_limits<int>::max() : operands);
    const auto require = [&](const QString& option) {
        if (!invocation.has(option)) {
            throw InputError(Tr::bilingual("--%1 is needed. --help shows the usage.").arg(option));
        }
    };

    BatchRequest request{operation, {}};
    auto file = files.begin();
    for (const Input& input : operation.inputs) {
        const QString page = pageOptionOf(operation, request.inputs.size());
        if (input.isOption() && (input.isRequired() || invocation.has(page))) {
            require(input.name);
        }
        request.pages.push_back(invocation.integer(pageParameter(page), 1));
        request.inputs.push_back(input.isOption()      ? invocation.path(input.name)
                                 : file != files.end() ? std::optional(*file++)
                                                       : std::nullopt);
    }
    request.moreFiles.assign(file, files.end());
    for (const Parameter& parameter : operation.parameters) {
        request.arguments.set(parameter.name, invocation.value(parameter));
    }
    request.nodata = invocation.nodata();
    if (operation.making) {
        if (!operation.making->optional) {
            require("output");
        }
        request.output = invocation.path("output");
        request.save.jpegQuality = invocation.integer(qualityParameter(), request.save.jpegQuality);
        if (const std::optional<Value> extension = invocation.value(extensionParameter())) {
            request.outputExtension = extensionParameter().text(*extension);
        }
        request.overwrite = invocation.has("overwrite");
    }
    return request;
}

/// Prints a batch's records in one format as they come, and keeps the exit code of the worst.
class RecordPrinter {
public:
    RecordPrinter(const BatchRequest& request, QString format)
        : operation_(request.operation), format_(std::move(format)),
          summarised_(!operation_.takesManyFiles() && isFolder(*request.inputs.front())),
          checked_(std::ranges::any_of(operation_.parameters, [&](const Parameter& parameter) {
              return parameter.role == Parameter::Role::Check && request.arguments.value(parameter.name);
          })) {
        if (format_ == "csv") {
            print(csvHeader(csvColumns(operation_, request.arguments)));
        }
    }

    /// `deviceNotice` has been printed already, and goes only into JSON and CSV.
    void add(Record record, const Message& deviceNotice = {}) {
        tell(record);
        if (!deviceNotice.isEmpty() && (format_ == "json" || format_ == "csv")) {
            record.notices.prepend(deviceNotice);
        }
        if (format_ == "csv") {
            print(csvLines(operation_, record));
        } else if (record.unpaired) {
            unpaired_ << displayText(record.file());
        } else if (format_ == "json") {
            print(json_.next(toJson(operation_, record)));
        } else if (summarised_ && format_ == "table") {
            summary_.push_back(summaryRow(operation_, record));
        } else if (!record.failure) {
            print(format_ == "table" ? std::exchange(separator_, "\n") + recordText(operation_, record).toUtf8()
                                     : record.figures->text());
        }
    }

    ExitCode finish(const DeviceInfo& device, const Messages& notices) {
        if (format_ == "json") {
            QJsonObject others{{"notices", QJsonArray::fromStringList(english(notices))}};
            if (operation_.inputs.size() > 1) {
                others["unpaired"] = unpaired_;
            }
            print(json_.end(others));
        } else if (summary_.size() > 1) {
            print((alignedText({{Tr::tr("Device"), device.label()}, {}}) + alignedText(summary_)).toUtf8());
        }
        return worst_;
    }

private:
    void tell(const Record& record) {
        for (const Message& notice : record.unpaired ? Messages{record.failure->message} : record.notices) {
            printNotice(aboutFile(record.file(), notice));
        }
        ExitCode code = ExitCode::Done;
        if (record.unpaired) {
            // A frame that was never rendered must not pass a regression check.
            code = checked_ ? ExitCode::CheckFailed : code;
        } else if (record.failure) {
            printError(record.failure->message);
            code = record.failure->ofDevice ? ExitCode::DeviceProblem : ExitCode::BadInput;
        } else if (record.failsCheck()) {
            printError(aboutFile(record.file(), *record.failedCheck));
            code = ExitCode::CheckFailed;
        }
        worst_ = std::max(worst_, code);
    }

    const Operation& operation_;
    QString format_;
    bool summarised_;
    bool checked_;
    ResultsJson json_;
    QJsonArray unpaired_;
    Table summary_{summaryHeadings(operation_)};
    const char* separator_ = "";
    ExitCode worst_ = ExitCode::Done;
};

ExitCode runOperation(const Operation& operation, const Invocation& invocation) {
    const BatchRequest request = requestFrom(operation, invocation);
    const Batch batch(request);
    const DeviceChoice choice =
        invocation.choose(invocation.has("device") ? invocation.text("device") : "auto", batch.workload());
    Device device(choice.device);
    std::ranges::for_each(batch.notices(), printNotice);

    RecordPrinter printer(request, invocation.format());
    for (const Record& record : batch.unpaired()) {
        printer.add(record);
    }
    batch.run(device, [&](const Record& record) { printer.add(record, choice.notice); }, consoleProgress());
    return printer.finish(choice.device, batch.notices());
}

} // namespace

Command commandFor(const Operation& operation) {
    Command command{
        operation.name, {}, operation.summary, {"table", "json", "csv"}, {}, [operation](const Invocation& invocation) {
            return runOperation(operation, invocation);
        }};
    QStringList operands;
    QList<Option> pages;
    for (const Input& input : operation.inputs) {
        const QString word = (input.isOption() ? "--" + input.name + u' ' : "") + input.name.toUpper();
        operands << (input.isRequired() ? word : u'[' + word + u']');
        if (input.isOption()) {
            command.options << Option{{input.name}, input.help, input.name.toUpper(), {}, true};
        }
        pages << optionFor(pageParameter(pageOptionOf(operation, static_cast<std::size_t>(pages.size()))));
        if (pages.size() > 1) {
            pages.back().help = Tr::tr("The page of %1.").arg(input.name.toUpper());
        }
    }
    if (operation.making) {
        command.options << Option{{"o", "output"}, Tr::tr("The file, or the folder, for the result."), "OUT", {}, true};
        operands << (operation.making->optional ? QStringList() : QStringList{"-o OUT"});
    }
    command.operands = operands.join(u' ') + (operation.takesManyFiles() ? "|FOLDER..." : "");
    std::ranges::transform(operation.parameters, std::back_inserter(command.options), optionFor);
    command.options << pages << nodataOption();
    if (operation.making) {
        command.options << optionFor(qualityParameter()) << optionFor(extensionParameter())
                        << Option{{"overwrite"}, Tr::tr("Replace files that exist in the output folder.")};
    }
    command.options << deviceOption();
    if (!operation.ownFormat.isEmpty()) {
        command.formats << operation.ownFormat;
    }
    return command;
}

} // namespace pixelscope::cli
