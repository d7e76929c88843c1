#include "core/doctor/diagnosis.h"

#include "core/doctor/rules.h"
#include "core/doctor/strings.h"
#include "core/support/tr.h"

namespace pixelscope::doctor {
namespace {

void makeSafeToShow(Finding& finding) {
    finding.subject = escaped(finding.subject);
    finding.message = escaped(finding.message);
    finding.evidence = escaped(finding.evidence.split(u'\n', Qt::SkipEmptyParts).join(u'\n'), true);
    finding.remedy.advice = escaped(finding.remedy.advice);
    // With escapes, it would no longer be the same command.
    if (escaped(finding.remedy.command) != finding.remedy.command) {
        finding.remedy.command.clear();
    }
}

std::vector<ChainLink> linksOf(const Survey& survey) {
    std::vector<ChainLink> chain{{Link::Loader},    {Link::Registrations}, {Link::Libraries},
                                 {Link::Platforms}, {Link::Devices},       {Link::SelfTest}};
    const auto add = [&](Link link, const QString& name) {
        chain[static_cast<std::size_t>(link)].names << escaped(name);
    };
    const auto shortened = [](const std::string& path) { return textOf(std::string(fileNameOf(path))); };
    const Loader& loader = survey.facts.loader;
    if (survey.loader.passed()) {
        add(Link::Loader,
            shortened(loader.library.name) + (loader.kind.empty() ? "" : textOf(" (" + loader.kind + ')')));
    }
    for (const Registration& entry : survey.facts.registrations) {
        if (entry.standing == Standing::Active && !loader.kind.empty()) {
            add(Link::Registrations, shortened(entry.source == Source::IcdFile ? entry.origin : entry.library.name));
        }
    }
    for (const ProbedDriver& driver : survey.drivers) {
        if (driver.alone.passed() && !driver.conflict) {
            add(Link::Libraries, shortened(driver.registration.library.name));
        }
    }
    for (const opencl::PlatformInfo& platform : survey.platforms) {
        add(Link::Platforms, platform.name);
    }
    for (const TestedDevice& device : survey.devices) {
        add(Link::Devices, device.info.label());
        if (device.usable()) {
            add(Link::SelfTest, device.info.label());
        }
    }
    return chain;
}

/// The broken link is the first that nothing gets past. A whole OpenCL in the loader's place skips two links.
void markStates(std::vector<ChainLink>& chain, const Survey& survey, const Findings& findings) {
    bool broken = false;
    for (ChainLink& link : chain) {
        const bool skipped = !survey.platforms.empty() && link.link < Link::Platforms;
        const bool faulty = std::ranges::any_of(findings, [&](const Finding& finding) {
            return finding.link == link.link && finding.severity != Severity::Info;
        });
        if (broken) {
            link = {link.link, LinkState::Unreached};
        } else if (link.names.isEmpty() && !skipped) {
            link.state = LinkState::Broken;
            broken = true;
        } else if (faulty) {
            link.state = LinkState::Weak;
        }
    }
}

Message headlineOf(const Diagnosis& diagnosis) {
    if (diagnosis.usable) {
        return Tr::bilingual("OpenCL works. Usable devices: %1").arg(diagnosis.chain.back().names.size());
    }
    const bool explained = !diagnosis.findings.empty() && diagnosis.findings.front().severity == Severity::Error;
    return explained ? diagnosis.findings.front().message : Tr::bilingual("No OpenCL driver offers a usable device.");
}

} // namespace

Diagnosis diagnose(const Survey& survey) {
    Diagnosis diagnosis;
    diagnosis.usable = survey.usable();
    diagnosis.facts = escaped(textOf(factsText(survey.facts)), true);
    std::ranges::transform(survey.devices, std::back_inserter(diagnosis.devices), asListed);
    for (const auto judge : {judgeSetup, judgeDrivers, judgeDevices}) {
        std::ranges::move(judge(survey), std::back_inserter(diagnosis.findings));
    }
    std::ranges::for_each(diagnosis.findings, makeSafeToShow);
    diagnosis.chain = linksOf(survey);
    markStates(diagnosis.chain, survey, diagnosis.findings);
    std::ranges::stable_sort(diagnosis.findings, {}, [&](const Finding& finding) {
        const LinkState state = diagnosis.chain[static_cast<std::size_t>(finding.link)].state;
        return std::pair(finding.severity, state != LinkState::Broken);
    });
    diagnosis.headline = headlineOf(diagnosis);
    return diagnosis;
}

Diagnosis examineMachine(const Progress& progress) {
    return diagnose(surveyMachine(Verdicts::Renew, progress));
}

Diagnosis withoutOpenCl(const Message& reason) {
    Diagnosis diagnosis;
    diagnosis.headline = reason;
    diagnosis.chain = linksOf({});
    for (ChainLink& link : diagnosis.chain) {
        link = {link.link, LinkState::Unreached};
    }
    return diagnosis;
}

DeviceInfo asListed(const TestedDevice& device) {
    DeviceInfo info = device.info;
    info.problem = problemOf(device);
    return info;
}

QString titleOf(LinkState state) {
    return QStringList{Tr::tr("OK"), Tr::tr("Warning"), Tr::tr("Broken"), Tr::tr("Not reached")}.at(
        static_cast<int>(state));
}

QString chainExplanation() {
    return Tr::tr("A program talks only to the OpenCL loader, a small library that computes nothing itself. The loader "
                  "opens each driver that is registered with it, and the drivers offer the devices.");
}

} // namespace pixelscope::doctor
