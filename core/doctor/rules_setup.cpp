#include "core/doctor/known_drivers.h"
#include "core/doctor/phrases.h"
#include "core/doctor/remedies.h"
#include "core/doctor/rules.h"
#include "core/doctor/strings.h"
#include "core/support/tr.h"

namespace pixelscope::doctor {
namespace {

bool isActiveElsewhere(const Facts& facts, const Library& library) {
    return std::ranges::any_of(facts.registrations, [&](const Registration& entry) {
        return entry.standing == Standing::Active && entry.library.found() && entry.library.path == library.path;
    });
}

/// The entries of that standing whose drivers exist and are lost by it.
QStringList lostEntries(const Facts& facts, Standing standing) {
    QStringList lost;
    for (const Registration& entry : facts.registrations) {
        if (entry.standing == standing && entry.library.found() && !isActiveElsewhere(facts, entry.library)) {
            lost << textOf(entry.origin + " → " + entry.library.name);
        }
    }
    return lost;
}

void judgeLoader(const Survey& survey, Findings& findings) {
    const Facts& facts = survey.facts;
    const Loader& loader = facts.loader;
    if (survey.loader.ending == Ending::NotStarted) {
        findings.push_back({"probe-failed",
                            Severity::Error,
                            Link::Loader,
                            "Pixelscope",
                            Tr::bilingual("Pixelscope cannot start the process in which it tries out drivers."),
                            evidenceOf(survey.loader),
                            {Tr::tr("Restart Pixelscope.")}});
    } else if (!survey.loader.passed()) {
        QStringList evidence{survey.loader.answered() ? survey.loader.evidence : evidenceOf(survey.loader)};
        for (const Library& library : {loader.library, loader.otherBitness}) {
            if (library.found() && !library.architecture.empty()) {
                evidence << textOf(library.path + " (" + library.architecture + ')');
            }
        }
        const QString advice = facts.system == System::Windows
                                   ? Tr::tr("Install the graphics driver from the GPU's maker; it brings the loader.")
                                   : Tr::tr("Install the loader's package.");
        findings.push_back({"loader-missing",
                            Severity::Error,
                            Link::Loader,
                            textOf(loader.library.name),
                            Tr::bilingual("The OpenCL loader is not installed, or cannot be loaded."),
                            evidence.join(u'\n'),
                            {advice, loader.shadowed.empty() ? command::installLoader(facts) : QString()}});
    }
}

void judgeEnvironment(const Survey& survey, Findings& findings) {
    const Facts& facts = survey.facts;
    const Loader& loader = facts.loader;
    const QStringList hidden = lostEntries(facts, Standing::Hidden);
    if (!facts.vendorsVariable.empty() && !hidden.isEmpty()) {
        findings.push_back({"environment-override", severityIn(survey), Link::Registrations,
                            textOf(facts.vendorsVariable),
                            Tr::bilingual("%1 hides the system's OpenCL drivers.").arg(textOf(facts.vendorsVariable)),
                            settingOf(facts, facts.vendorsVariable) + u'\n' + hidden.join(u'\n'),
                            unsetting(facts, facts.vendorsVariable)});
    }
    const bool loaderHides = facts.vendorsVariable.empty() && !hidden.isEmpty();
    if (!loader.shadowed.empty() || loaderHides) {
        const QString path = textOf(loader.library.path);
        Remedy remedy{Tr::tr("Remove that copy of the loader, or leave the environment that brings it.")};
        QStringList evidence{textOf(loader.shadowed)};
        if (!loader.shadowingVariable.empty()) {
            remedy = unsetting(facts, loader.shadowingVariable);
            evidence << settingOf(facts, loader.shadowingVariable);
        }
        findings.push_back({"environment-override", severityIn(survey, loaderHides || !survey.loader.passed()),
                            Link::Loader, path,
                            Tr::bilingual("%1 is used instead of the system's OpenCL loader.").arg(path),
                            (evidence + (loaderHides ? hidden : QStringList())).join(u'\n'), remedy});
    }
    if (survey.folderMisread) {
        findings.push_back(
            {"environment-override",
             Severity::Warning,
             Link::Registrations,
             textOf(facts.vendorsVariable),
             Tr::bilingual(
                 "This loader finds nothing in %1 unless it ends in a slash. Pixelscope does, but other programs "
                 "will not.")
                 .arg(textOf(facts.vendorsVariable)),
             settingOf(facts, facts.vendorsVariable) + u'\n' + textOf(loader.library.path),
             {Tr::tr("Correct the entry."),
              command::run(facts, {"export", facts.vendorsVariable + '=' + facts.vendorsFolder + '/'}, false)}});
    }
    for (const std::string& variable : facts.ignoredVariables) {
        const bool losesDrivers = variable != "OCL_ICD_FILENAMES" || !lostEntries(facts, Standing::Ignored).isEmpty();
        findings.push_back({"environment-override", severityIn(survey, losesDrivers), Link::Registrations,
                            textOf(variable),
                            Tr::bilingual("%1 is set, but this loader ignores it.").arg(textOf(variable)),
                            settingOf(facts, variable) + u'\n' + textOf(loader.library.path + " (" + loader.kind + ')'),
                            unsetting(facts, variable)});
    }
}

/// Empty for an entry that is well-formed.
Message flawOf(const Registration& entry) {
    switch (entry.standing) {
    case Standing::StrayText:
        return Tr::bilingual("The loader skips %1, because it holds more than the name of a library.");
    case Standing::Empty:
        return Tr::bilingual("The loader skips %1, because it names no library.");
    case Standing::WrongSuffix:
        return Tr::bilingual("The loader skips %1, because its name does not end in “.icd”, in lower case.");
    case Standing::DanglingLink:
        return Tr::bilingual("The loader skips %1, because it is a link to a file that does not exist.");
    case Standing::Unreadable:
        return Tr::bilingual("The loader skips %1, because it cannot be read.");
    default:
        return {};
    }
}

Message whyDisabled(const Registration& entry) {
    switch (entry.standing) {
    case Standing::Disabled:
        return Tr::bilingual("The driver %1 is switched off: its registry value is not DWORD 0.");
    case Standing::CutOff:
        return Tr::bilingual("The loader skips %1, because an earlier registry value is too long.");
    case Standing::AwaitsRestart:
        return Tr::bilingual("The loader skips %1, because its adapter awaits a restart.");
    default:
        return {};
    }
}

QString contentOf(const Registration& entry) {
    if (entry.standing == Standing::Unreadable || entry.standing == Standing::DanglingLink) {
        return textOf(entry.content.empty() ? entry.origin : entry.origin + " → " + entry.content);
    }
    // Behind a quotation mark, so that the decoder keeps a byte order mark.
    return escaped(textOf('"' + entry.content.substr(0, 400) + '"'));
}

void judgeEntries(const Survey& survey, Findings& findings) {
    for (const Registration& entry : survey.facts.registrations) {
        const QString fix = command::repair(survey.facts, entry);
        if (const Message flaw = flawOf(entry); !flaw.isEmpty()) {
            const bool repairable = entry.standing != Standing::Empty && entry.standing != Standing::DanglingLink;
            findings.push_back(
                {"icd-malformed",
                 severityIn(survey),
                 Link::Registrations,
                 textOf(entry.origin),
                 flaw.arg(textOf(entry.origin)),
                 contentOf(entry),
                 {repairable ? Tr::tr("Correct the entry.") : Tr::tr("Reinstall the driver, or remove its entry."),
                  fix}});
        } else if (const Message reason = whyDisabled(entry); !reason.isEmpty()) {
            const QString library = textOf(entry.library.name);
            const bool lost = entry.library.found() && !isActiveElsewhere(survey.facts, entry.library);
            const char* relation = entry.standing == Standing::Disabled ? " = " : "\n";
            findings.push_back({"driver-disabled",
                                severityIn(survey, lost),
                                Link::Registrations,
                                library,
                                reason.arg(library),
                                textOf(entry.origin + "\n" + entry.library.name + relation + entry.content),
                                {entry.standing == Standing::AwaitsRestart ? Tr::tr("Restart the computer.")
                                                                           : Tr::tr("Correct the entry."),
                                 fix}});
        }
    }
}

void judgeUnregistered(const Survey& survey, Findings& findings) {
    const Facts& facts = survey.facts;
    std::vector<Library> reported;
    for (const Library& library : facts.driversOnDisk) {
        const auto names = [&](const Registration& entry) {
            return entry.standing != Standing::Ignored && entry.library.architecture == facts.architecture &&
                   sameFamily(entry.library, library);
        };
        const KnownDriver* known = knownDriver(library.name);
        if (known == nullptr || library.architecture != facts.architecture ||
            std::ranges::any_of(facts.registrations, names) ||
            std::ranges::any_of(reported, [&](const Library& newer) { return sameFamily(newer, library); })) {
            continue;
        }
        reported.push_back(library);
        const bool gpuPresent = known->vendor != Vendor::Other && facts.gpus.contains(known->vendor);
        const QString advice = facts.system == System::Linux
                                   ? Tr::tr("Register it with the loader.")
                                   : Tr::tr("Do a clean install of the graphics driver and restart. As a last resort, "
                                            "run this as an administrator; a driver update may undo it.");
        findings.push_back({"driver-unregistered",
                            severityIn(survey, gpuPresent || !survey.usable()),
                            Link::Registrations,
                            textOf(library.name),
                            Tr::bilingual("The %1 driver %2 is installed, but not registered.")
                                .arg(textOf(std::string(known->title)), textOf(std::string(fileNameOf(library.name)))),
                            textOf(library.path),
                            {advice, command::registerDriver(facts, library)}});
    }
}

void judgeAbsence(const Survey& survey, Findings& findings) {
    const Facts& facts = survey.facts;
    const bool anyEntry = std::ranges::any_of(facts.registrations, [](const Registration& entry) {
        return entry.standing == Standing::Active || !whyDisabled(entry).isEmpty() || !flawOf(entry).isEmpty();
    });
    if (!anyEntry && survey.platforms.empty()) {
        const QString place = facts.system == System::Linux ? textOf(facts.vendorsFolder) : QString(vendorsRegistryKey);
        findings.push_back({"no-drivers",
                            Severity::Error,
                            Link::Registrations,
                            place,
                            Tr::bilingual("No OpenCL driver is registered."),
                            place,
                            {Tr::tr("Install the OpenCL runtime for your GPU, or PoCL to compute on the processor."),
                             command::installRuntime(facts)}});
    }
}

} // namespace

Findings judgeSetup(const Survey& survey) {
    Findings findings;
    judgeLoader(survey, findings);
    judgeEntries(survey, findings);
    judgeUnregistered(survey, findings);
    judgeEnvironment(survey, findings);
    judgeAbsence(survey, findings);
    return findings;
}

} // namespace pixelscope::doctor
