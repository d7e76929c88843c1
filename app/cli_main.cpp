#include "app/cli/commands.h"
#include "app/system.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return static_cast<int>(pixelscope::cli::runCommandLine(pixelscope::losslessArguments(argc, argv).mid(1)));
}
