#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/report/table.h"
#include "core/support/language.h"
#include "core/support/tr.h"

#include <clocale>

namespace pixelscope::cli {
namespace {

std::vector<Command> allCommands() {
    return {
        devicesCommand(), histogramCommand(), subtractCommand(), compareDevicesCommand(), doctorCommand(),
    };
}

QString overview() {
    Table table;
    for (const Command& command : allCommands()) {
        table.push_back({"  " + command.name, command.summary});
    }
    return Tr::tr("Usage: %1").arg("pixelscope-cli COMMAND [OPTION...]") + "\n\n" + alignedText(table) + u'\n' +
           Tr::tr("“pixelscope-cli COMMAND --help” lists a command's options.") + u'\n';
}

QList<QCommandLineOption> optionsOf(const Command& command) {
    return command.options + QList<QCommandLineOption>{{"format", Tr::tr("One of: %1.").arg(command.formats.join(", ")),
                                                        "FORMAT", command.formats.front()},
                                                       {"no-opencl", Tr::tr("Do not load OpenCL.")},
                                                       {{"h", "help"}, Tr::tr("Show this help.")}};
}

QString helpFor(const Command& command) {
    Table table;
    for (const QCommandLineOption& option : optionsOf(command)) {
        QStringList names;
        for (const QString& name : option.names()) {
            names << (name.size() == 1 ? "-" : "--") + name;
        }
        table.push_back({"  " + names.join(", ") + u' ' + option.valueName(), option.description()});
    }
    return Tr::tr("Usage: %1").arg(("pixelscope-cli " + command.name + " [OPTION...] " + command.operands).trimmed()) +
           "\n\n" + command.summary + "\n\n" + alignedText(table);
}

ExitCode dispatch(const QStringList& arguments, std::optional<Language>& language) {
    const QString name = arguments.value(0);
    if (name == "--version" || name == "-v") {
        print("pixelscope-cli " PIXELSCOPE_VERSION "\n");
        return ExitCode::Done;
    }
    if (name == "help" && arguments.size() == 2) {
        return dispatch({arguments[1], "--help"}, language);
    }
    if (name == "--help" || name == "-h" || name == "help") {
        print(overview().toUtf8());
        return ExitCode::Done;
    }
    const std::vector<Command> commands = allCommands();
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        throw InputError((name.isEmpty() ? Tr::bilingual("A command is needed.")
                                         : Tr::bilingual("There is no command “%1”.").arg(name)) +
                         "\n" + overview().trimmed());
    }
    const Invocation invocation(arguments, optionsOf(*command));
    if (invocation.has("help")) {
        print(helpFor(*command).toUtf8());
        return ExitCode::Done;
    }
    invocation.choice("format", command->formats);
    if (invocation.format() != "table") {
        // Scripts read stderr and the doctor's advice too, so all of it is English, the C library's words included.
        language.emplace(languageCodes().front());
        QLocale::setDefault(QLocale::c());
        std::setlocale(LC_ALL, "C");
    }
    return command->run(invocation);
}

} // namespace

ExitCode runCommandLine(const QStringList& arguments) {
    std::optional<Language> language(std::in_place);
    try {
        return dispatch(arguments, language);
    } catch (const DeviceError& error) {
        printError(error.message());
        return ExitCode::DeviceProblem;
    } catch (const std::exception& error) {
        printError(describe(error));
        return ExitCode::BadInput;
    }
}

} // namespace pixelscope::cli
