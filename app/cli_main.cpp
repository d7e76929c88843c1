#include "app/arguments.h"
#include "app/cli/commands.h"
#include "core/doctor/probe.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    if (const std::optional<int> status = pixelscope::runProbeIfAsked(argc, argv)) {
        return *status;
    }
    const QCoreApplication application(argc, argv);
    const QStringList arguments = pixelscope::losslessArguments(argc, argv);
    return static_cast<int>(pixelscope::cli::runCommandLine(arguments.mid(1)));
}
