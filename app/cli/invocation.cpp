#include "app/cli/invocation.h"

#include "app/cli/console.h"
#include "core/doctor/diagnosis.h"
#include "core/support/message.h"

namespace pixelscope::cli {
namespace {

/// A pasted name often ends in a space or a line end that the file does not have.
Path typedPath(const QString& text) {
    QString name = text;
    while (!name.isEmpty() && name.back().isSpace() && !isThere(pathFromText(name))) {
        name.chop(1);
    }
    return pathFromText(name);
}

} // namespace

QStringList Option::spellings() const {
    QStringList spelt;
    std::ranges::transform(names, std::back_inserter(spelt),
                           [](const QString& name) { return (name.size() == 1 ? "-" : "--") + name; });
    return spelt;
}

Option optionFor(const Parameter& parameter) {
    Option option{{parameter.name},
                  parameter.help,
                  std::holds_alternative<Parameter::Flag>(parameter.type) ? QString() : parameter.valueName};
    option.takesPath = std::holds_alternative<Parameter::Code>(parameter.type);
    if (const auto* choice = std::get_if<Parameter::Choice>(&parameter.type)) {
        option.words = choice->names;
        option.help = (option.help + u' ' + Tr::tr("One of: %1.").arg(choice->names.join(", "))).trimmed();
    }
    if (const auto* whole = std::get_if<Parameter::WholeNumber>(&parameter.type);
        whole != nullptr && whole->most < std::numeric_limits<int>::max()) {
        option.help += u' ' + Tr::tr("From %1 to %2.").arg(whole->least).arg(whole->most);
    } else if (const auto* number = std::get_if<Parameter::Number>(&parameter.type);
               number != nullptr && number->most) {
        option.help += u' ' + Tr::tr("Up to %1.").arg(*number->most);
    }
    if (parameter.byDefault) {
        option.help += u' ' + Tr::tr("Default: %1.").arg(parameter.text(*parameter.byDefault));
    }
    return option;
}

// No ids among the words: listing them would load every driver at a key press.
Option deviceOption() {
    const QStringList words{"auto", "gpu", "cpu", "accelerator", "native", "reference"};
    return {{"device"}, Tr::tr("An id, a part of a name, or one of: %1.").arg(words.join(", ")), "DEVICE", words};
}

Option pagesOption() {
    return {{"pages"}, Tr::tr("Work on all pages, or on those from A to B."), "all|A-B", {"all"}};
}

Option nodataOption() {
    return {{"nodata"}, Tr::tr("The value of missing samples, or none. By default the file's own."), "V", {"none"}};
}

Invocation::Invocation(const QStringList& arguments, const QList<Option>& options, QString defaultFormat)
    : defaultFormat_(std::move(defaultFormat)) {
    for (const Option& option : options) {
        parser_.addOption({option.names, {}, option.valueName});
    }
    if (!parser_.parse(arguments)) {
        throw InputError(
            parser_.errorText() + u' ' +
            Tr::bilingual("--help lists the options; a file name that starts with a dash goes after “--”."));
    }
}

std::optional<Value> Invocation::value(const Parameter& parameter) const {
    if (!has(parameter.name)) {
        return std::nullopt;
    }
    if (std::holds_alternative<Parameter::CodeValues>(parameter.type)) {
        return parameter.parse(texts(parameter.name).join(u','));
    }
    return std::holds_alternative<Parameter::Flag>(parameter.type) ? true : parameter.parse(text(parameter.name));
}

std::vector<std::pair<QString, QString>> Invocation::inOrder(const QList<Option>& options) const {
    QMap<QString, QStringList> unused;
    for (const Option& option : options) {
        unused[option.names.front()] = texts(option.names.front());
    }
    std::vector<std::pair<QString, QString>> uses;
    for (const QString& name : parser_.optionNames()) {
        if (unused.contains(name)) {
            uses.emplace_back(name, unused[name].takeFirst());
        }
    }
    return uses;
}

std::vector<Path> Invocation::files(qsizetype least, qsizetype most) const {
    const QStringList operands = parser_.positionalArguments();
    if (operands.size() < least) {
        throw InputError(Tr::bilingual("A file is needed. --help shows the usage."));
    }
    if (operands.size() > most) {
        throw InputError(Tr::bilingual("“%1” is one argument too many. --help shows the usage.").arg(operands[most]));
    }
    std::vector<Path> paths;
    std::ranges::transform(operands, std::back_inserter(paths), typedPath);
    return paths;
}

std::optional<Path> Invocation::path(const QString& option) const {
    return has(option) ? std::optional(typedPath(text(option))) : std::nullopt;
}

NodataRule Invocation::nodata() const {
    if (!has("nodata") || text("nodata").trimmed().toLower() == "none") {
        return {!has("nodata")};
    }
    bool valid = false;
    const double value = text("nodata").toDouble(&valid);
    if (!valid) {
        refuseOption("nodata", text("nodata"), "-9999, 0, nan, none");
    }
    return {false, value};
}

const DeviceList& Invocation::devices() const {
    if (!devices_) {
        devices_ = has("no-opencl") ? builtInDevices() : doctor::discoverDevices();
    }
    return *devices_;
}

DeviceChoice Invocation::choose(const QString& wanted, const Workload& workload) const {
    DeviceChoice choice = chooseDevice(wanted, [this] { return devices(); }, workload);
    if (!choice.notice.isEmpty()) {
        printNotice(choice.notice);
    }
    return choice;
}

} // namespace pixelscope::cli
