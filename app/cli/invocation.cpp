#include "app/cli/invocation.h"

#include "app/cli/console.h"
#include "core/image/region_text.h"
#include "core/support/tr.h"

#include <cmath>

namespace pixelscope::cli {

QCommandLineOption deviceOption() {
    return {"device",
            Tr::tr("An id, a part of a name, or one of: %1.").arg("auto, gpu, cpu, accelerator, native, reference"),
            "DEVICE", "auto"};
}

QCommandLineOption regionOption() {
    return {"region", Tr::tr("Take the figures from this rectangle only."), "X,Y,W,H"};
}

QCommandLineOption pageOption() {
    return {"page", Tr::tr("The page of a file that has several, from 1."), "N"};
}

Invocation::Invocation(const QStringList& arguments, const QList<QCommandLineOption>& options) {
    parser_.addOptions(options);
    if (!parser_.parse(arguments)) {
        throw InputError(
            parser_.errorText() + u' ' +
            Tr::bilingual("--help lists the options; a file name that starts with a dash goes after “--”."));
    }
}

void Invocation::refuse(const QString& option, const QString& expected) const {
    throw InputError(Tr::bilingual("--%1 cannot be “%2”. Expected: %3").arg(option, text(option), expected));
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
    std::ranges::transform(operands, std::back_inserter(paths), pathFromText);
    return paths;
}

std::optional<Path> Invocation::path(const QString& option) const {
    return has(option) ? std::optional(pathFromText(text(option))) : std::nullopt;
}

std::optional<int> Invocation::integer(const QString& option, int least, int most) const {
    if (!has(option)) {
        return std::nullopt;
    }
    bool valid = false;
    const int value = text(option).toInt(&valid);
    if (!valid || value < least || value > most) {
        refuse(option, Tr::tr("a whole number from %1 to %2").arg(least).arg(most));
    }
    return value;
}

std::optional<double> Invocation::nonNegative(const QString& option) const {
    if (!has(option)) {
        return std::nullopt;
    }
    bool valid = false;
    const double value = text(option).toDouble(&valid);
    if (!valid || !std::isfinite(value) || value < 0) {
        refuse(option, Tr::tr("a number such as 0, 2 or 0.01"));
    }
    return value;
}

std::optional<std::size_t> Invocation::choice(const QString& option, const QStringList& names) const {
    if (!has(option)) {
        return std::nullopt;
    }
    const qsizetype index = names.indexOf(text(option).toLower());
    if (index < 0) {
        refuse(option, names.join(", "));
    }
    return static_cast<std::size_t>(index);
}

std::optional<Region> Invocation::region() const {
    if (!has("region")) {
        return std::nullopt;
    }
    const std::optional<Region> region = parseRegion(text("region"));
    if (!region) {
        refuse("region", "X,Y,W,H");
    }
    return region;
}

int Invocation::page(const QString& option) const {
    return integer(option, 1, std::numeric_limits<int>::max()).value_or(1);
}

const DeviceList& Invocation::devices() const {
    if (!devices_) {
        devices_ = has("no-opencl") ? builtInDevices() : discoverDevices();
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
