#include "app/arguments.h"
#include "app/cli/commands.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = pixelscope::losslessArguments(argc, argv);
    return static_cast<int>(pixelscope::cli::runCommandLine(arguments.mid(1)));
}
