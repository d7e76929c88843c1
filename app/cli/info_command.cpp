#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/jobs/info.h"

namespace pixelscope::cli {
namespace {

ExitCode runInfo(const Invocation& invocation) {
    const QString format = invocation.format();
    const Pairing files = listFiles(invocation.files(1, std::numeric_limits<int>::max()));
    std::ranges::for_each(files.notices, printNotice);
    if (format == "csv") {
        print(csvHeader(infoColumns()));
    }
    ResultsJson json;
    const char* separator = "";
    ExitCode code = ExitCode::Done;
    for (const FileSet& set : files.sets) {
        const Path& path = *set.inputs.front();
        QJsonObject fields{{"file", displayText(path)}};
        Table table;
        const std::optional<Failure> failure = failureOf(path, [&] {
            if (isFolder(path)) {
                imagesIn(path); // throws why this folder gave no files
            }
            const ImageFile file(path);
            // Those that name an option are about pages and bands, of which a description leaves none out.
            Messages notices = file.notices();
            notices.removeIf([](const Message& notice) { return notice.english().contains(" --"); });
            for (const Message& notice : notices) {
                printNotice(aboutFile(path, notice));
            }
            fields = joined(fields, infoFields(file));
            fields["notices"] = QJsonArray::fromStringList(english(notices));
            table = infoTable(file.layout(), file.axes(), file.facts(), file.nodata());
        });
        if (failure) {
            printError(failure->message);
            fields["error"] = failure->message.english();
            code = ExitCode::BadInput;
        }
        if (format == "csv") {
            print(csvLine(infoColumns(), flattened(fields)));
        } else if (format == "json") {
            print(json.next(fields));
        } else if (!failure) {
            table.insert(table.begin(), {Tr::tr("File"), displayText(path)});
            print(std::exchange(separator, "\n") + alignedText(table).toUtf8());
        }
    }
    if (format == "json") {
        print(json.end({{"notices", QJsonArray::fromStringList(english(files.notices))}}));
    }
    return code;
}

} // namespace

Command infoCommand() {
    return {"info",
            "FILE|FOLDER...",
            Tr::tr("Give the size, type, axes and pixel size that each file's header names."),
            {"table", "json", "csv"},
            {},
            runInfo};
}

} // namespace pixelscope::cli
