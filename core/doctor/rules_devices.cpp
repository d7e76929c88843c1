#include "core/doctor/known_drivers.h"
#include "core/doctor/phrases.h"
#include "core/doctor/remedies.h"
#include "core/doctor/rules.h"
#include "core/support/tr.h"

namespace pixelscope::doctor {
namespace {

struct Cause {
    QString evidence;
    Remedy remedy;
};

std::optional<Cause> hidingVariable(const Facts& facts, std::string_view driver) {
    constexpr std::array<std::pair<std::string_view, const char*>, 5> variables{{{"NVIDIA", "CUDA_VISIBLE_DEVICES"},
                                                                                 {"AMD", "ROCR_VISIBLE_DEVICES"},
                                                                                 {"AMD", "GPU_DEVICE_ORDINAL"},
                                                                                 {"Intel", "ZE_AFFINITY_MASK"},
                                                                                 {"PoCL", "POCL_DEVICES"}}};
    for (const auto& [title, name] : variables) {
        if (title == driver && facts.variables.contains(name)) {
            return Cause{settingOf(facts, name), unsetting(facts, name)};
        }
    }
    return std::nullopt;
}

std::optional<Cause> deniedNode(const Facts& facts, Vendor vendor) {
    for (const DeviceNode& node : facts.deviceNodes) {
        if (!node.accessible && node.path.starts_with("/dev/nvidia") == (vendor == Vendor::Nvidia)) {
            const bool joinable = !node.group.empty() && node.group != "root";
            return Cause{
                textOf(node.path + " (" + node.group + ')'),
                {Tr::tr("Get access to %1, usually by joining its group, and log in again.").arg(textOf(node.path)),
                 joinable ? command::run(facts, {"usermod", "-aG", node.group}, true) + R"( "$USER")" : QString()}};
        }
    }
    return std::nullopt;
}

std::optional<Cause> kernelModule(const Facts& facts, const Library& library, Vendor vendor) {
    const auto unloaded = [&](const char* missing, const char* module) {
        return Cause{
            notFound(missing),
            {Tr::tr("Load the kernel module %1.").arg(module), command::run(facts, {"modprobe", module}, true)}};
    };
    const auto hasNode = [&](const char* start) {
        return std::ranges::any_of(facts.deviceNodes, [&](const auto& node) { return node.path.starts_with(start); });
    };
    if (vendor == Vendor::Nvidia && !facts.nvidiaModule.empty()) {
        // The library's file is named after its version.
        if (!library.path.ends_with(".so.1") && !library.path.ends_with(".so." + facts.nvidiaModule)) {
            return Cause{textOf("/proc/driver/nvidia/version: " + facts.nvidiaModule),
                         {Tr::tr("The kernel module is of another version than the driver. Restart the computer.")}};
        }
    } else if (facts.sandbox == Sandbox::None && vendor == Vendor::Nvidia) {
        return unloaded("/proc/driver/nvidia", "nvidia");
    } else if (facts.sandbox == Sandbox::None && vendor == Vendor::Amd && !hasNode("/dev/kfd")) {
        return unloaded("/dev/kfd", "amdgpu");
    }
    return std::nullopt;
}

std::optional<Cause> causeOfNoDevices(const Facts& facts, const ProbedDriver& driver, const KnownDriver& known) {
    if (auto cause = hidingVariable(facts, known.title); cause || facts.system == System::Windows) {
        return cause;
    }
    const bool tooOldForAmd = !driver.oldMesa.isEmpty();
    if (tooOldForAmd && facts.gpus.contains(Vendor::Amd) && !facts.gpus.contains(Vendor::Intel)) {
        return Cause{"Mesa " + driver.oldMesa, {Tr::tr("Rusticl needs Mesa 23.1 or later for AMD GPUs.")}};
    }
    if (known.title == "Rusticl" && !facts.variables.contains("RUSTICL_ENABLE")) {
        const char* enabled = facts.gpus.contains(Vendor::Amd) && !tooOldForAmd ? "radeonsi"
                              : facts.gpus.contains(Vendor::Intel)              ? "iris"
                                                                                : "llvmpipe";
        return Cause{
            notFound("RUSTICL_ENABLE"),
            {Tr::tr("Rusticl offers only the devices that RUSTICL_ENABLE names. Start Pixelscope with it set."),
             QStringLiteral("export RUSTICL_ENABLE=") + enabled}};
    }
    if (known.title == "PoCL" && facts.unwritable) {
        return Cause{troubleWith(*facts.unwritable).translated(), makingRoomIn(*facts.unwritable)};
    }
    if (known.title == "PoCL" || known.title == "Intel-CPU") {
        return std::nullopt;
    }
    const auto denied = deniedNode(facts, known.vendor);
    return denied ? denied : kernelModule(facts, driver.registration.library, known.vendor);
}

void judgeEmptyDriver(const Survey& survey, const ProbedDriver& driver, Findings& findings) {
    const Library& library = driver.registration.library;
    const KnownDriver* known = knownDriver(library.name);
    const auto& platforms = driver.alone.platforms;
    if (!driver.alone.passed() || driver.offersDevices()) {
        return;
    }
    const auto cause = known == nullptr ? std::nullopt : causeOfNoDevices(survey.facts, driver, *known);
    // Distributions install drivers for hardware that is not there, and several for the same GPU.
    const auto servesSameVendor = [&](const ProbedDriver& other) {
        const KnownDriver* its = knownDriver(other.registration.library.name);
        return its != nullptr && its->vendor == known->vendor && other.offersDevices();
    };
    const bool gpuLost =
        known != nullptr && known->vendor != Vendor::Other
            ? survey.facts.gpus.contains(known->vendor) && std::ranges::none_of(survey.drivers, servesSameVendor)
            : cause && !survey.hasUsableGpu() && survey.facts.gpus.size() > survey.facts.gpus.count(Vendor::Other);
    const QString name = platforms.empty() ? textOf(library.name) : platforms.front().name;
    const QStringList evidence{textOf(library.path), platforms.empty() ? QString() : platforms.front().problem,
                               cause ? cause->evidence : QString()};
    findings.push_back(
        {platforms.empty() && known == nullptr ? "not-a-driver" : "no-devices",
         severityIn(survey, gpuLost || !survey.usable()), platforms.empty() ? Link::Platforms : Link::Devices, name,
         Tr::bilingual("The driver %1 finds no device.").arg(name), evidence.join(u'\n'),
         cause ? cause->remedy
               : Remedy{Tr::tr("If its hardware is in this computer, update the driver. Otherwise it does no harm.")}});
}

void judgeSandbox(const Survey& survey, Findings& findings) {
    const Facts& facts = survey.facts;
    const bool gpuListed = std::ranges::any_of(survey.devices, [](const TestedDevice& device) {
        return device.info.type == DeviceType::Gpu && !device.info.simulator;
    });
    // With both the GPU and its driver inside, the sandbox has done its part.
    const bool passedIn =
        !facts.deviceNodes.empty() && std::ranges::any_of(facts.driversOnDisk, [](const Library& library) {
            const KnownDriver* known = knownDriver(library.name);
            return known != nullptr && known->vendor != Vendor::Other;
        });
    if (facts.sandbox == Sandbox::None || gpuListed || passedIn) {
        return;
    }
    QString name = "Docker";
    Remedy remedy{Tr::tr("Start the container with “--gpus all” for NVIDIA, or with “--device /dev/dri --device "
                         "/dev/kfd” for AMD and Intel.")};
    if (facts.sandbox == Sandbox::Flatpak) {
        name = "Flatpak";
        remedy = {Tr::tr("Give the application access to devices, and install the runtime's extension for your GPU."),
                  facts.flatpakId.empty()
                      ? QString()
                      : command::run(facts, {"flatpak", "override", "--user", "--device=all", facts.flatpakId}, false)};
    } else if (facts.sandbox == Sandbox::Wsl) {
        name = "WSL";
        remedy = {Tr::tr("Update the graphics driver in Windows, and install the maker's OpenCL runtime for WSL 2 if "
                         "there is one.")};
    }
    QStringList nodes;
    for (const DeviceNode& node : facts.deviceNodes) {
        nodes << textOf(node.path);
    }
    findings.push_back(
        {"sandboxed", survey.usable() ? Severity::Info : Severity::Warning, Link::Devices, name,
         Tr::bilingual("Pixelscope runs inside %1, and sees no GPU there.").arg(name),
         nodes.isEmpty() ? notFound("/dev/nvidia0, /dev/kfd, /dev/dri/renderD*, /dev/dxg") : nodes.join(u' '), remedy});
}

/// Compilers fail, crash or exit on a full disk, but they do not compute wrongly.
bool lacksRoom(const TestedDevice& device) {
    const ProbeFailure failure = device.selfTest.failure;
    return device.unwritable && !device.selfTest.passed() && failure != ProbeFailure::Layout &&
           failure != ProbeFailure::Result;
}

void judgeDevice(const Survey& survey, const TestedDevice& device, Findings& findings) {
    const QString label = device.info.label();
    const QString driver = device.info.platform + u' ' + device.info.driverVersion;
    const Remedy remedy = lacksRoom(device) ? makingRoomIn(*device.unwritable)
                                            : Remedy{Tr::tr("Update its driver, or use another device.")};
    if (!device.usable()) {
        const bool onlyAvoided = device.info.usable() && device.selfTest.passed();
        findings.push_back({onlyAvoided ? "driver-crashed" : "self-test-failed", severityIn(survey), Link::SelfTest,
                            label, Tr::bilingual("%1 cannot be used: %2").arg(label, problemOf(device)),
                            driver + u'\n' + evidenceOf(device.selfTest), remedy});
    } else if (device.crashedBefore) {
        findings.push_back(
            {"driver-crashed", Severity::Info, Link::SelfTest, label,
             Tr::bilingual(
                 "Pixelscope once crashed in the driver of %1. It has now passed the self-test, and is used again.")
                 .arg(label),
             driver, remedy});
    }
}

} // namespace

Message problemOf(const TestedDevice& device) {
    if (!device.info.usable()) {
        // The probe that described it speaks no language but the source's.
        return Tr::bilingual(qUtf8Printable(device.info.problem.english()));
    }
    if (device.selfTest.passed()) {
        return device.avoided
                   ? Tr::bilingual(
                         "Pixelscope crashed in its driver, and avoids it until it passes the OpenCL doctor's check.")
                   : Message();
    }
    if (device.selfTest.ending == Ending::NotStarted) {
        return Tr::bilingual("Pixelscope cannot start the process in which it tries out drivers.");
    }
    if (lacksRoom(device)) {
        return troubleWith(*device.unwritable);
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

Findings judgeDevices(const Survey& survey) {
    Findings findings;
    for (const ProbedDriver& driver : survey.drivers) {
        judgeEmptyDriver(survey, driver, findings);
    }
    for (const TestedDevice& device : survey.devices) {
        judgeDevice(survey, device, findings);
    }
    judgeSandbox(survey, findings);
    return findings;
}

} // namespace pixelscope::doctor
