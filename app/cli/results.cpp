#include "app/cli/results.h"

#include "app/cli/console.h"
#include "core/report/table.h"

#include <QJsonDocument>

namespace pixelscope::cli {

void Results::note(const Path& file, const Messages& notices, const std::optional<Failure>& failure) {
    for (const Message& notice : notices) {
        printNotice(about(file, notice));
    }
    if (failure) {
        printError(failure->message);
        worst_ = std::max(worst_, failure->ofDevice ? ExitCode::DeviceProblem : ExitCode::BadInput);
    }
}

void Results::printJson(const QJsonObject& result) {
    print((std::exchange(jsonStarted_, true) ? ",\n" : "{\"results\":[\n") +
          QJsonDocument(result).toJson(QJsonDocument::Compact));
}

void Results::finishJson(QJsonObject rest) {
    rest["schema"] = jsonSchema;
    print("\n]," + QJsonDocument(rest).toJson(QJsonDocument::Compact).mid(1) + '\n');
}

} // namespace pixelscope::cli
