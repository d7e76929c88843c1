#include "app/cli/results.h"

#include "app/cli/console.h"
#include "core/support/failure.h"

namespace pixelscope::cli {

void Results::note(const Path& file, const Messages& notices, const std::optional<Failure>& failure) {
    for (const Message& notice : notices) {
        printNotice(aboutFile(file, notice));
    }
    if (failure) {
        printError(failure->message);
        worst_ = std::max(worst_, failure->ofDevice ? ExitCode::DeviceProblem : ExitCode::BadInput);
    }
}

} // namespace pixelscope::cli
