#pragma once

#include "app/cli/invocation.h"

namespace pixelscope::cli {

enum class ExitCode { Done = 0, CheckFailed = 1, BadInput = 2, DeviceProblem = 3 };

struct Command {
    QString name;
    QString operands; ///< as the usage line shows them
    QString summary;
    QStringList formats; ///< that --format takes, the default first
    QList<Option> options;
    std::function<ExitCode(const Invocation&)> run;

    /// With those that every command takes.
    QList<Option> allOptions() const;
};

Command commandFor(const Operation& operation);
Command runCommand();
Command infoCommand();
Command diffCommand();
Command compareDevicesCommand();
std::vector<Command> allCommands();

/// `arguments` starts with the command's name. Reports every failure itself.
ExitCode runCommandLine(const QStringList& arguments);

} // namespace pixelscope::cli
