// The drivers' libraries, their devices and the self-tests.
#include "core/doctor/rules.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace pixelscope::doctor {
namespace {

QString notFound(const QString& what) {
    return Tr::tr("Not found: %1").arg(what);
}

std::string originAndFileOf(const Registration& entry) {
    return entry.origin + " → " + (entry.library.found() ? entry.library.path : entry.library.name);
}

/// The signal, the status or the deadline of a process that gave no answer; otherwise empty.
Message endingOf(const ProbeOutcome& outcome) {
    return outcome.ending == Ending::Signalled ? Message(signalName(outcome.number))
           : outcome.ending == Ending::Exited  ? Message("exit(%1)").arg(outcome.number)
           : outcome.ending == Ending::Hung    ? Tr::bilingual("No answer within %1 s.").arg(outcome.number)
                                               : Message();
}

Message notADriver() {
    return Tr::bilingual("%1 is not an OpenCL driver that the loader can use.");
}

Message troubleWith(const UnwritableFolder& folder) {
    return Tr::bilingual("Drivers cannot write to %1: %2").arg(Text(folder.path), systemMessage(folder.error));
}

Remedy makingRoomIn(const UnwritableFolder& folder) {
    return {Tr::tr("Free some space in %1, or make it writable.").arg(Text(folder.path))};
}

/// Compilers fail, crash or exit on a full disk, but they do not compute wrongly.
std::optional<UnwritableFolder> folderToBlame(const TestedDevice& device) {
    const ProbeFailure failure = device.selfTest.failure;
    const bool wrong = failure == ProbeFailure::Layout || failure == ProbeFailure::Result;
    return wrong || device.selfTest.passed() ? std::nullopt : device.unwritable;
}

QString whatIsMissing(const ProbedDriver& driver) {
    static const QRegularExpression cause(QStringLiteral(
        R"(([^\s(]+): cannot open shared object file|version `([^']+)' not found|undefined symbol: ([^\s,)]+))"));
    QStringList names = cause.match(driver.alone.evidence).capturedTexts().mid(1);
    names.removeAll(QString());
    std::ranges::transform(driver.registration.library.missingImports, std::back_inserter(names),
                           QString::fromStdString);
    return names.join(", ");
}

struct Cause {
    Text evidence;
    Remedy remedy;
};

std::optional<Cause> kernelCause(const Facts& facts, const Library& library, Vendor vendor) {
    for (const DeviceNode& node : facts.deviceNodes) {
        if (!node.accessible && node.path.starts_with("/dev/nvidia") == (vendor == Vendor::Nvidia)) {
            const QString join = command::fromWords(facts, {"usermod", "-aG", node.group}, true) + R"( "$USER")";
            return Cause{
                node.path + " (" + node.group + ')',
                {Tr::tr("Get access to %1, usually by joining its group, and log in again.").arg(Text(node.path)),
                 node.group.empty() || node.group == "root" ? QString() : join}};
        }
    }
    const auto unloaded = [&](const char* missing, const char* module) {
        const QString load = command::fromWords(facts, {"modprobe", module}, true);
        return Cause{notFound(missing), {Tr::tr("Load the kernel module %1.").arg(module), load}};
    };
    if (vendor == Vendor::Nvidia && !facts.nvidiaModule.empty()) {
        // The library's file is named after its version.
        if (!library.path.ends_with(".so.1") && !library.path.ends_with(".so." + facts.nvidiaModule)) {
            return Cause{"/proc/driver/nvidia/version: " + facts.nvidiaModule,
                         {Tr::tr("The kernel module is of another version than the driver. Restart the computer.")}};
        }
    } else if (facts.sandbox == Sandbox::None && vendor == Vendor::Nvidia) {
        return unloaded("/proc/driver/nvidia", "nvidia");
    } else if (facts.sandbox == Sandbox::None && vendor == Vendor::Amd &&
               std::ranges::count(facts.deviceNodes, std::string("/dev/kfd"), &DeviceNode::path) == 0) {
        return unloaded("/dev/kfd", "amdgpu");
    }
    return std::nullopt;
}

std::optional<Cause> causeOfNoDevices(const Facts& facts, const ProbedDriver& driver, const KnownDriver& known) {
    for (const std::string& name : splitAt(known.hidingVariables, ' ')) {
        if (facts.variables.contains(name)) {
            return Cause{name + '=' + facts.variable(name), unsetting(facts, name)};
        }
    }
    const bool amd = facts.gpus.contains(Vendor::Amd);
    const bool intel = facts.gpus.contains(Vendor::Intel);
    if (!driver.oldMesa.isEmpty() && amd && !intel) {
        return Cause{QString("Mesa " + driver.oldMesa), {Tr::tr("Rusticl needs Mesa 23.1 or later for AMD GPUs.")}};
    }
    if (known.title == "Rusticl" && !facts.variables.contains("RUSTICL_ENABLE")) {
        const char* enabled = amd && driver.oldMesa.isEmpty() ? "radeonsi" : intel ? "iris" : "llvmpipe";
        return Cause{
            notFound("RUSTICL_ENABLE"),
            {Tr::tr("Rusticl offers only the devices that RUSTICL_ENABLE names. Start Pixelscope with it set."),
             QStringLiteral("export RUSTICL_ENABLE=") + enabled}};
    }
    if (known.title == "PoCL" && facts.unwritable) {
        return Cause{troubleWith(*facts.unwritable).translated(), makingRoomIn(*facts.unwritable)};
    }
    const bool usesKernel = facts.system == System::Linux && known.title != "PoCL" && known.title != "Intel-CPU";
    return usesKernel ? kernelCause(facts, driver.registration.library, known.vendor) : std::nullopt;
}

} // namespace

QString escaped(const QString& text, bool keepLineFeeds) {
    QString shown;
    for (const QChar character : text) {
        const bool hidden = character.category() == QChar::Other_Control || character.category() == QChar::Other_Format;
        if (!hidden || (keepLineFeeds && character == u'\n')) {
            shown += character;
        } else if (character == u'\n' || character == u'\r' || character == u'\t') {
            shown += character == u'\n' ? "\\n" : character == u'\r' ? "\\r" : "\\t";
        } else {
            shown += QStringLiteral("\\u%1").arg(int{character.unicode()}, 4, 16, QChar(u'0'));
        }
    }
    return shown;
}

QString evidenceOf(const ProbeOutcome& outcome) {
    return (endingOf(outcome).translated() + u'\n' + outcome.evidence).trimmed();
}

Finding& Judge::addAboutDriver(const char* code, const Registration& entry, const Message& message,
                               const Text& evidence, const QString& advice, bool matters) {
    return add(code, Link::Libraries, entry.library.name, message, {originAndFileOf(entry), evidence},
               {advice, command::removeEntry(facts_, entry)}, matters);
}

void Judge::judgeFile(const Registration& entry) {
    const Library& library = entry.library;
    const bool matched = std::ranges::any_of(facts_.registrations, [&](const Registration& other) {
        return other.standing == Standing::Active && other.library.architecture == facts_.architecture &&
               sameFamily(other.library, library);
    });
    const bool active = entry.standing == Standing::Active;
    const bool foreign = !library.architecture.empty() && library.architecture != facts_.architecture;
    if (foreign && (active || (entry.standing == Standing::OtherBitness && !matched))) {
        const QString advice = matched ? Tr::tr("Nothing needs to be done.")
                                       : Tr::tr("Install its build for %1.").arg(Text(facts_.architecture));
        add("wrong-architecture", Link::Libraries, library.name,
            Tr::bilingual("The driver %1 is built for another architecture than this program."),
            {originAndFileOf(entry), library.architecture + " ≠ " + facts_.architecture}, {advice}, !matched);
    } else if (active && !library.found()) {
        addAboutDriver("library-missing", entry, Tr::bilingual("The driver %1 is registered, but does not exist."), "",
                       Tr::tr("Reinstall the driver, or remove its entry."));
    } else if (active && library.architecture.empty()) {
        addAboutDriver("not-a-driver", entry, notADriver(), "", Tr::tr("Remove this entry."));
    }
}

void Judge::judgeProbe(const ProbedDriver& driver) {
    const Registration& entry = driver.registration;
    const ProbeOutcome& alone = driver.alone;
    const QString leftOut = Tr::tr("Update the driver, or remove its entry. Pixelscope leaves it out meanwhile.");
    if (alone.ending == Ending::Hung) {
        addAboutDriver("driver-hung", entry, Tr::bilingual("The driver %1 does not answer."), evidenceOf(alone),
                       leftOut);
    } else if (alone.ending == Ending::Signalled || alone.ending == Ending::Exited) {
        Finding& finding =
            addAboutDriver("driver-crashed", entry, Tr::bilingual("The driver %1 crashes the program that loads it."),
                           evidenceOf(alone), leftOut);
        if (facts_.unwritable) {
            finding.evidence += u'\n' + troubleWith(*facts_.unwritable).translated();
            finding.remedy = makingRoomIn(*facts_.unwritable);
        }
    } else if (alone.failure == ProbeFailure::Load) {
        Finding& finding = addAboutDriver("dependency-missing", entry, Tr::bilingual("The driver %1 cannot be loaded."),
                                          alone.evidence, Tr::tr("Reinstall the driver, or remove its entry."));
        if (const QString missing = whatIsMissing(driver); !missing.isEmpty()) {
            finding.message = Tr::bilingual("The driver %1 needs %2, which is missing.").arg(finding.subject, missing);
            finding.remedy = {Tr::tr("Install or update what provides %1.").arg(missing)};
        }
    } else if (alone.failure != ProbeFailure::None) {
        addAboutDriver("not-a-driver", entry, notADriver(), alone.evidence, Tr::tr("Remove this entry."));
    } else if (driver.conflict) {
        addAboutDriver("driver-conflict", entry, Tr::bilingual("The driver %1 works alone, but not beside the others."),
                       QString(survey_.route.drivers.join(u'\n') + u'\n' + evidenceOf(*driver.conflict)), leftOut);
    } else if (survey_.loader.passed() && !survey_.lists(driver)) {
        add("not-a-driver", Link::Platforms, entry.library.name, notADriver(),
            {originAndFileOf(entry), notFound(alone.platforms.front().name)},
            {Tr::tr("It works without the loader. Update the loader and the driver.")});
    }
}

void Judge::judgeDuplicates() {
    const auto addSpare = [&](const Registration& spare, const Registration& kept) -> Finding& {
        Finding& finding =
            addAboutDriver("duplicate-driver", spare, Tr::bilingual("The driver %1 is registered twice."),
                           originAndFileOf(kept), Tr::tr("Remove this entry."));
        finding.link = Link::Registrations;
        finding.subject = Text(spare.origin);
        finding.severity = Severity::Warning;
        return finding;
    };
    std::map<std::string, const Registration*> firsts;
    for (const Registration& entry : facts_.registrations) {
        // Adapters of one make share their driver, and the Khronos loader takes each library only once.
        if (entry.standing == Standing::Active && entry.library.found() &&
            !firsts.emplace(entry.library.path, &entry).second && entry.source != Source::AdapterKey) {
            Finding& finding = addSpare(entry, *firsts[entry.library.path]);
            if (facts_.loader.kind == "Khronos") {
                finding.severity = Severity::Info;
                finding.remedy = {Tr::tr("Nothing needs to be done.")};
            }
        }
    }
    // Two libraries that offer the same device are an old and a new version of one driver.
    std::map<QString, std::pair<const Registration*, QString>> newest;
    for (const ProbedDriver& driver : survey_.drivers) {
        if (driver.alone.platforms.empty() || driver.alone.platforms.front().devices.empty()) {
            continue;
        }
        const DeviceInfo& device = driver.alone.platforms.front().devices.front();
        std::pair offer{&driver.registration, device.driverVersion};
        if (const auto [known, isFirst] = newest.emplace(device.id, offer); !isFirst) {
            if (QVersionNumber::fromString(offer.second) > QVersionNumber::fromString(known->second.second)) {
                std::swap(offer, known->second);
            }
            addSpare(*offer.first, *known->second.first).evidence +=
                u'\n' + offer.second + " ≤ " + known->second.second;
        }
    }
}

void Judge::judgeEmptyDriver(const ProbedDriver& driver) {
    if (!driver.alone.passed() || driver.offersDevices()) {
        return;
    }
    const Library& library = driver.registration.library;
    const KnownDriver* known = knownDriver(library.name);
    const auto cause = known == nullptr ? std::nullopt : causeOfNoDevices(facts_, driver, *known);
    // Distributions install drivers for hardware that is not there, and several for the same GPU.
    const Vendor vendor = vendorOf(library);
    const bool served = std::ranges::any_of(survey_.drivers, [&](const ProbedDriver& other) {
        return vendorOf(other.registration.library) == vendor && other.offersDevices();
    });
    const bool gpuLost = vendor != Vendor::Other ? facts_.gpus.contains(vendor) && !served
                                                 : cause && !survey_.hasUsableGpu() &&
                                                       facts_.gpus.size() > facts_.gpus.count(Vendor::Other);
    const auto* platform = driver.alone.platforms.empty() ? nullptr : &driver.alone.platforms.front();
    const Remedy general{Tr::tr("If its hardware is in this computer, update the driver. Otherwise it does no harm.")};
    add(platform || known ? "no-devices" : "not-a-driver", platform ? Link::Devices : Link::Platforms,
        platform ? Text(platform->name) : Text(library.name), Tr::bilingual("The driver %1 finds no device."),
        {library.path, platform ? platform->problem : "", cause ? cause->evidence : ""},
        cause ? cause->remedy : general, gpuLost || !survey_.usable());
}

void Judge::judgeSandbox() {
    const bool gpuListed = std::ranges::any_of(survey_.devices, isRealGpu, &TestedDevice::info);
    // With both the GPU and its driver inside, the sandbox has done its part.
    const bool gpuDriver =
        std::cmp_less(std::ranges::count(facts_.driversOnDisk, Vendor::Other, vendorOf), facts_.driversOnDisk.size());
    if (facts_.sandbox == Sandbox::None || gpuListed || (gpuDriver && !facts_.deviceNodes.empty())) {
        return;
    }
    const char* name = "Docker";
    Remedy remedy{Tr::tr("Start the container with “--gpus all” for NVIDIA, or with “--device /dev/dri --device "
                         "/dev/kfd” for AMD and Intel.")};
    if (facts_.sandbox == Sandbox::Flatpak) {
        name = "Flatpak";
        const QString allow =
            command::fromWords(facts_, {"flatpak", "override", "--user", "--device=all", facts_.flatpakId}, false);
        remedy = {Tr::tr("Give the application access to devices, and install the runtime's extension for your GPU."),
                  facts_.flatpakId.empty() ? QString() : allow};
    } else if (facts_.sandbox == Sandbox::Wsl) {
        name = "WSL";
        remedy = {Tr::tr("Update the graphics driver in Windows, and install the maker's OpenCL runtime for WSL 2 if "
                         "there is one.")};
    }
    QStringList nodes;
    for (const DeviceNode& node : facts_.deviceNodes) {
        nodes << Text(node.path);
    }
    add("sandboxed", Link::Devices, name, Tr::bilingual("Pixelscope runs inside %1, and sees no GPU there."),
        {nodes.isEmpty() ? notFound("/dev/nvidia0, /dev/kfd, /dev/dri/renderD*, /dev/dxg") : nodes.join(u' ')}, remedy)
        .severity = survey_.usable() ? Severity::Info : Severity::Warning;
}

void Judge::judgeDevice(const TestedDevice& device) {
    const QString label = device.info.label();
    const QString driver = device.info.platform + u' ' + device.info.driverVersion;
    const auto folder = folderToBlame(device);
    const Remedy remedy = folder ? makingRoomIn(*folder) : Remedy{Tr::tr("Update its driver, or use another device.")};
    if (!device.usable()) {
        add("self-test-failed", Link::SelfTest, label, {}, {driver, evidenceOf(device.selfTest)}, remedy).message =
            Tr::bilingual("%1 cannot be used: %2").arg(label, problemOf(device));
    }
}

Message problemOf(const TestedDevice& device) {
    if (!device.info.usable()) {
        // The probe that described it speaks no language but the source's.
        return Tr::bilingual(qUtf8Printable(device.info.problem.english()));
    }
    if (device.selfTest.passed()) {
        return {};
    }
    if (device.selfTest.ending == Ending::NotStarted) {
        return Tr::bilingual("Pixelscope cannot start the process in which it runs drivers.");
    }
    if (const auto folder = folderToBlame(device)) {
        return troubleWith(*folder);
    }
    switch (device.selfTest.failure) {
    case ProbeFailure::Build:
        return Tr::bilingual("Its driver cannot build the kernels.");
    case ProbeFailure::Layout:
        return Tr::bilingual("It lays out data differently from this program.");
    case ProbeFailure::Result:
        return Tr::bilingual("It gives wrong results.");
    default:
        const Message ending = endingOf(device.selfTest);
        return Tr::bilingual("It did not finish the self-test: %1")
            .arg(ending.isEmpty() ? Message(escaped(evidenceOf(device.selfTest).section(u'\n', 0, 0))) : ending);
    }
}

} // namespace pixelscope::doctor
