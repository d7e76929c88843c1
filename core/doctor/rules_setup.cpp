// The loader, the environment and the registrations.
#include "core/doctor/rules.h"

#include <functional>

namespace pixelscope::doctor {
namespace {

/// Whether the entry names a driver that exists, and that no active entry names.
bool isLost(const Facts& facts, const Registration& entry) {
    return entry.library.found() && std::ranges::none_of(facts.registrations, [&](const Registration& other) {
               return other.standing == Standing::Active && other.library.path == entry.library.path;
           });
}

/// A line for each.
std::string lostEntries(const Facts& facts, Standing standing) {
    std::string lost;
    for (const Registration& entry : facts.registrations) {
        if (entry.standing == standing && isLost(facts, entry)) {
            lost += entry.origin + " → " + entry.library.name + '\n';
        }
    }
    return lost;
}

Message whySkipped(Standing standing) {
    const std::map<Standing, Message> reasons{
        {Standing::Disabled, Tr::bilingual("The driver %1 is switched off: its registry value is not DWORD 0.")},
        {Standing::CutOff, Tr::bilingual("The loader skips %1, because an earlier registry value is too long.")},
        {Standing::AwaitsRestart, Tr::bilingual("The loader skips %1, because its adapter awaits a restart.")},
        {Standing::StrayText, Tr::bilingual("The loader skips %1, because it holds more than the name of a library.")},
        {Standing::Empty, Tr::bilingual("The loader skips %1, because it names no library.")},
        {Standing::WrongSuffix,
         Tr::bilingual("The loader skips %1, because its name does not end in “.icd”, in lower case.")},
        {Standing::DanglingLink,
         Tr::bilingual("The loader skips %1, because it is a link to a file that does not exist.")},
        {Standing::Unreadable, Tr::bilingual("The loader skips %1, because it cannot be read.")}};
    return reasons.contains(standing) ? reasons.at(standing) : Message();
}

Text contentOf(const Registration& entry) {
    if (entry.standing == Standing::Unreadable || entry.standing == Standing::DanglingLink) {
        return entry.content.empty() ? entry.origin : entry.origin + " → " + entry.content;
    }
    // Behind a quotation mark, so that the decoder keeps a byte order mark.
    return escaped(Text('"' + entry.content.substr(0, 400) + '"'));
}

} // namespace

std::vector<Finding> Judge::findings() && {
    const auto judgeEach = [&](const auto& subjects, auto rule) {
        std::ranges::for_each(subjects, std::bind_front(rule, this));
    };
    judgeLoader();
    judgeEach(facts_.registrations, &Judge::judgeEntry);
    judgeUnregistered();
    judgeEnvironment();
    judgeEach(facts_.registrations, &Judge::judgeFile);
    judgeEach(survey_.drivers, &Judge::judgeProbe);
    if (const auto& failure = survey_.loaderFailure) {
        add(failure->ending == Ending::Hung ? "driver-hung" : "driver-crashed", Link::Libraries,
            facts_.loader.library.path,
            Tr::bilingual("Listing devices through %1 fails, and no single driver is to blame."),
            {evidenceOf(*failure)},
            {Tr::tr(
                "Update the loader, and remove any OpenCL layers. Pixelscope bypasses it meanwhile where it can.")});
    }
    judgeDuplicates();
    judgeEach(survey_.drivers, &Judge::judgeEmptyDriver);
    judgeEach(survey_.devices, &Judge::judgeDevice);
    judgeSandbox();
    return std::move(findings_);
}

Finding& Judge::add(const char* code, Link link, const Text& subject, const Message& message,
                    const std::vector<Text>& evidence, const Remedy& remedy, bool matters) {
    const Severity severity = !matters ? Severity::Info : survey_.usable() ? Severity::Warning : Severity::Error;
    const Message filled = message.english().contains("%1") ? message.arg(subject) : message;
    return findings_.emplace_back(Finding{code, severity, link, subject, filled,
                                          QStringList(evidence.begin(), evidence.end()).join(u'\n'), remedy});
}

void Judge::judgeLoader() {
    const Loader& loader = facts_.loader;
    const ProbeOutcome& outcome = survey_.loader;
    if (outcome.ending == Ending::NotStarted) {
        add("probe-failed", Link::Loader, "Pixelscope",
            Tr::bilingual("Pixelscope cannot start the process in which it runs drivers."), {evidenceOf(outcome)},
            {Tr::tr("Restart Pixelscope.")});
    } else if (!outcome.passed()) {
        const auto summary = [](const Library& library) {
            return library.architecture.empty() ? "" : library.path + " (" + library.architecture + ')';
        };
        const QString advice = facts_.system == System::Windows
                                   ? Tr::tr("Install the graphics driver from the GPU's maker; it brings the loader.")
                                   : Tr::tr("Install the loader's package.");
        add("loader-missing", Link::Loader, loader.library.name,
            Tr::bilingual("The OpenCL loader is not installed, or cannot be loaded."),
            {evidenceOf(outcome), summary(loader.library), summary(loader.otherBitness)},
            {advice, loader.shadowed.empty() ? command::installLoader(facts_) : QString()});
    }
}

void Judge::judgeEntry(const Registration& entry) {
    const Message reason = whySkipped(entry.standing);
    if (reason.isEmpty()) {
        return;
    }
    const bool namesNothing = entry.standing == Standing::Empty || entry.standing == Standing::DanglingLink;
    const Remedy remedy{entry.standing == Standing::AwaitsRestart ? Tr::tr("Restart the computer.")
                        : namesNothing                            ? Tr::tr("Reinstall the driver, or remove its entry.")
                                                                  : Tr::tr("Correct the entry."),
                        command::repair(facts_, entry)};
    if (entry.source == Source::IcdFile) {
        add("icd-malformed", Link::Registrations, entry.origin, reason, {contentOf(entry)}, remedy);
    } else {
        const std::string value =
            entry.library.name + (entry.standing == Standing::Disabled ? " = " : "\n") + entry.content;
        add("driver-disabled", Link::Registrations, entry.library.name, reason, {entry.origin, value}, remedy,
            isLost(facts_, entry));
    }
}

void Judge::judgeUnregistered() {
    std::vector<Library> accountedFor;
    for (const Registration& entry : facts_.registrations) {
        if (entry.standing != Standing::Ignored && entry.library.architecture == facts_.architecture) {
            accountedFor.push_back(entry.library);
        }
    }
    const QString advice = facts_.system == System::Linux
                               ? Tr::tr("Register it with the loader.")
                               : Tr::tr("Do a clean install of the graphics driver and restart. As a last resort, "
                                        "run this as an administrator; a driver update may undo it.");
    for (const Library& library : facts_.driversOnDisk) {
        const KnownDriver* known = knownDriver(library.name);
        if (known != nullptr && library.architecture == facts_.architecture &&
            std::ranges::none_of(accountedFor, std::bind_front(sameFamily, library))) {
            accountedFor.push_back(library);
            const bool gpuPresent = known->vendor != Vendor::Other && facts_.gpus.contains(known->vendor);
            add("driver-unregistered", Link::Registrations, library.name, {}, {library.path},
                {advice, command::registerDriver(facts_, library)}, gpuPresent || !survey_.usable())
                .message = Tr::bilingual("The %1 driver %2 is installed, but not registered.")
                               .arg(Text(std::string(known->title)), Text(fileNameOf(library.name)));
        }
    }
}

void Judge::judgeEnvironment() {
    const char* code = "environment-override";
    const Loader& loader = facts_.loader;
    const std::string& vendors = facts_.vendorsVariable;
    const auto setting = [&](const std::string& name) {
        return name.empty() ? "" : name + '=' + facts_.variable(name);
    };
    const std::string hidden = lostEntries(facts_, Standing::Hidden);
    if (!vendors.empty() && !hidden.empty()) {
        add(code, Link::Registrations, vendors, Tr::bilingual("%1 hides the system's OpenCL drivers."),
            {setting(vendors), hidden}, unsetting(facts_, vendors));
    }
    if (const bool hides = vendors.empty() && !hidden.empty(); hides || !loader.shadowed.empty()) {
        const Remedy removal{Tr::tr("Remove that copy of the loader, or leave the environment that brings it.")};
        add(code, Link::Loader, loader.library.path, Tr::bilingual("%1 is used instead of the system's OpenCL loader."),
            {loader.shadowed, setting(loader.shadowingVariable), hides ? hidden : ""},
            loader.shadowingVariable.empty() ? removal : unsetting(facts_, loader.shadowingVariable),
            hides || !survey_.loader.passed());
    }
    if (survey_.folderMisread) {
        const QString fix = command::fromWords(facts_, {"export", vendors + '=' + facts_.vendorsFolder + '/'}, false);
        add(code, Link::Registrations, vendors,
            Tr::bilingual("This loader finds nothing in %1 unless it ends in a slash. Pixelscope does, but other "
                          "programs will not."),
            {setting(vendors), loader.library.path}, {Tr::tr("Correct the entry."), fix})
            .severity = Severity::Warning;
    }
    for (const std::string& variable : facts_.ignoredVariables) {
        add(code, Link::Registrations, variable, Tr::bilingual("%1 is set, but this loader ignores it."),
            {setting(variable), loader.library.path + " (" + loader.kind + ')'}, unsetting(facts_, variable),
            variable != "OCL_ICD_FILENAMES" || !lostEntries(facts_, Standing::Ignored).empty());
    }
    if (survey_.platforms.empty() && std::ranges::none_of(facts_.registrations, [](const Registration& entry) {
            return entry.standing == Standing::Active || !whySkipped(entry.standing).isEmpty();
        })) {
        const std::string place = facts_.system == System::Linux ? facts_.vendorsFolder : vendorsRegistryKey;
        const QString advice = Tr::tr("Install the OpenCL runtime for your GPU, or PoCL to compute on the processor.");
        add("no-drivers", Link::Registrations, place, Tr::bilingual("No OpenCL driver is registered."), {place},
            {advice, command::installRuntime(facts_)});
    }
}

} // namespace pixelscope::doctor
