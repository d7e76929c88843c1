#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/doctor/diagnosis.h"
#include "core/support/message.h"

#include <clocale>

namespace pixelscope::cli {
namespace {

ExitCode runDevices(const Invocation& invocation) {
    invocation.files(0, 0);
    const DeviceList& list = invocation.devices();
    if (!list.openClProblem.isEmpty()) {
        printNotice(defaultDevice(list).notice);
    }
    QJsonArray json;
    Table table{{"ID", Tr::tr("Type"), Tr::tr("Device"), Tr::tr("Platform"), Tr::tr("Remarks")}};
    for (const DeviceInfo& device : list.devices) {
        json << toJson(device);
        table.push_back({device.id, nameOf(device.type), device.label(), device.platform, device.problem.translated()});
    }
    print(invocation.format() == "json" ? toJsonText({{"devices", json}}) : alignedText(table).toUtf8());
    return ExitCode::Done;
}

ExitCode runDoctor(const Invocation& invocation) {
    invocation.files(0, 0);
    const doctor::Diagnosis diagnosis =
        invocation.has("no-opencl") ? doctor::withoutOpenCl(builtInDevices().openClProblem) : doctor::examineMachine();
    if (invocation.format() == "json") {
        print(toJsonText(toJson(diagnosis)));
    } else {
        print((invocation.format() == "report" ? bugReport(diagnosis) : toText(diagnosis)).toUtf8());
    }
    return diagnosis.usable ? ExitCode::Done : ExitCode::CheckFailed;
}

Parameter formatParameter(const Command& command) {
    return {.name = "format",
            .type = Parameter::Choice{command.formats},
            .help = {},
            .valueName = "FORMAT",
            .byDefault = 0};
}

QString overview() {
    Table table;
    for (const Command& command : allCommands()) {
        table.push_back({"  " + command.name, command.summary});
    }
    return Tr::tr("Usage: %1").arg("pixelscope-cli COMMAND [OPTION...]") + "\n\n" + alignedText(table) + u'\n' +
           Tr::tr("“pixelscope-cli COMMAND --help” lists a command's options.") + u'\n';
}

QString helpFor(const Command& command) {
    Table table;
    for (const Option& option : command.allOptions()) {
        table.push_back({"  " + option.spellings().join(", ") + u' ' + option.valueName, option.help});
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
    if (name == "--help" || name == "-h" || name == "help" || name == "/?") {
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
    const Invocation invocation(arguments, command->allOptions(), command->formats.front());
    if (invocation.has("help")) {
        print(helpFor(*command).toUtf8());
        return ExitCode::Done;
    }
    invocation.value(formatParameter(*command));
    if (invocation.format() != "table") {
        // Scripts read stderr and the doctor's advice too, so all of it is English, the C library's words included.
        language.emplace(languageCodes().front());
        QLocale::setDefault(QLocale::c());
        std::setlocale(LC_ALL, "C");
    }
    return command->run(invocation);
}

} // namespace

QList<Option> Command::allOptions() const {
    return options + QList<Option>{optionFor(formatParameter(*this)),
                                   {{"no-opencl"}, Tr::tr("Do not load OpenCL.")},
                                   {{"h", "help"}, Tr::tr("Show this help.")}};
}

std::vector<Command> allCommands() {
    std::vector<Command> commands{
        {"devices", {}, Tr::tr("List the devices that can do the work."), {"table", "json"}, {}, runDevices}};
    commands.push_back(diffCommand());
    commands.push_back(infoCommand());
    std::ranges::transform(operations(), std::back_inserter(commands), commandFor);
    commands.push_back(runCommand());
    commands.push_back(compareDevicesCommand());
    const QString summary = Tr::tr("Check OpenCL, and say why a device is missing.");
    commands.push_back({"doctor", {}, summary, {"table", "json", "report"}, {}, runDoctor});
    return commands;
}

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
