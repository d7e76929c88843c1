#include "core/doctor/diagnosis.h"

#include "core/doctor/rules.h"
#include "core/support/report.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSysInfo>

namespace pixelscope::doctor {
namespace {

void makeSafeToShow(Finding& finding) {
    finding.subject = escaped(finding.subject);
    finding.message = {escaped(finding.message.translated()), escaped(finding.message.english())};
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
    const auto add = [&](Link link, const Text& name) { chain[static_cast<std::size_t>(link)].names << escaped(name); };
    const Loader& loader = survey.facts.loader;
    if (survey.loader.passed()) {
        add(Link::Loader, fileNameOf(loader.library.name) + (loader.kind.empty() ? "" : " (" + loader.kind + ')'));
    }
    for (const Registration& entry : survey.facts.registrations) {
        if (entry.standing == Standing::Active && !loader.kind.empty()) {
            add(Link::Registrations, fileNameOf(entry.source == Source::IcdFile ? entry.origin : entry.library.name));
        }
    }
    for (const ProbedDriver& driver : survey.drivers) {
        if (driver.alone.passed() && !driver.conflict) {
            add(Link::Libraries, fileNameOf(driver.registration.library.name));
        }
    }
    for (const PlatformInfo& platform : survey.platforms) {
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
void markStates(std::vector<ChainLink>& chain, const Survey& survey, const std::vector<Finding>& findings) {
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

template <class Enum>
QString nameAt(Enum value, const QStringList& names) {
    return names.at(static_cast<int>(value));
}

QJsonObject findingToJson(const Finding& finding) {
    const auto& [advice, command] = finding.remedy;
    return {{"code", finding.code},
            {"severity", nameAt(finding.severity, {"error", "warning", "info"})},
            {"subject", finding.subject},
            {"message", finding.message.english()},
            {"evidence", finding.evidence},
            {"advice", advice},
            {"command", command.isEmpty() ? QJsonValue() : command},
            {"fix", command.isEmpty() ? advice : command}};
}

QString findingToText(const Finding& finding) {
    QString text =
        QStringLiteral("\n%1 [%2] %3\n").arg(titleOf(finding.severity), finding.code, finding.message.translated());
    for (const QString& line : finding.evidence.split(u'\n', Qt::SkipEmptyParts)) {
        text += "  │ " + line + u'\n';
    }
    text += "  " + finding.remedy.advice + u'\n';
    return finding.remedy.command.isEmpty() ? text : text + "      " + finding.remedy.command + u'\n';
}

QString withoutPerson(QString text, const Person& person) {
    const auto replaceWord = [&](const QString& word, const QString& standIn) {
        const QString pattern = R"((?<![\p{L}\p{N}]))" + QRegularExpression::escape(word) + R"((?![\p{L}\p{N}]))";
        text.replace(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption), standIn);
    };
    // Also as it appears inside a quoted word of a command.
    if (person.home.size() > 1) {
        for (const QString& home :
             {person.home, QString(person.home).replace(u'/', u'\\'), QString(person.home).replace(u'\'', R"('\'')")}) {
            replaceWord(home, "~");
        }
    }
    for (const QString& name : person.names) {
        if (!name.isEmpty()) {
            replaceWord(name, "<…>");
        }
    }
    return text;
}

} // namespace

QString titleOf(Link link) {
    return nameAt(link, {Tr::tr("Loader"), Tr::tr("Registrations"), Tr::tr("Driver libraries"), Tr::tr("Platforms"),
                         Tr::tr("Devices"), Tr::tr("Self-test")});
}

QString titleOf(Severity severity) {
    return nameAt(severity, {Tr::tr("Error"), Tr::tr("Warning"), Tr::tr("Note")});
}

QString titleOf(LinkState state) {
    return nameAt(state, {Tr::tr("OK"), Tr::tr("Warning"), Tr::tr("Broken"), Tr::tr("Not reached")});
}

Diagnosis diagnose(const Survey& survey) {
    Diagnosis diagnosis;
    diagnosis.usable = survey.usable();
    diagnosis.facts = escaped(Text(factsText(survey.facts)), true);
    std::ranges::transform(survey.devices, std::back_inserter(diagnosis.devices), asListed);
    diagnosis.findings = Judge(survey).findings();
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

DeviceList discoverDevices(const Progress& progress) {
    const Survey survey = surveyMachine(Verdicts::Reuse, progress);
    DeviceList list;
    std::ranges::transform(survey.devices, std::back_inserter(list.devices), asListed);
    std::ranges::copy(builtInDevices().devices, std::back_inserter(list.devices));
    if (!survey.usable()) {
        list.openClProblem = diagnose(survey).headline;
    }
    return list;
}

Diagnosis withoutOpenCl(const Message& reason) {
    Diagnosis diagnosis;
    diagnosis.headline = reason;
    for (const ChainLink& link : linksOf({})) {
        diagnosis.chain.push_back({link.link, LinkState::Unreached});
    }
    return diagnosis;
}

DeviceInfo asListed(const TestedDevice& device) {
    DeviceInfo info = device.info;
    info.problem = problemOf(device);
    return info;
}

QString chainExplanation() {
    return Tr::tr("A program talks only to the OpenCL loader, a small library that computes nothing itself. The loader "
                  "opens each driver that is registered with it, and the drivers offer the devices.");
}

QJsonObject toJson(const Diagnosis& diagnosis) {
    QJsonArray chain;
    for (const ChainLink& link : diagnosis.chain) {
        chain << QJsonObject{
            {"link", nameAt(link.link, {"loader", "registrations", "libraries", "platforms", "devices", "self-test"})},
            {"state", nameAt(link.state, {"ok", "warning", "broken", "unreached"})},
            {"names", QJsonArray::fromStringList(link.names)}};
    }
    QJsonArray findings;
    std::ranges::transform(diagnosis.findings, std::back_inserter(findings), findingToJson);
    QJsonArray devices;
    for (const DeviceInfo& device : diagnosis.devices) {
        devices << toJson(device);
    }
    return {{"usable", diagnosis.usable},
            {"summary", diagnosis.headline.english()},
            {"chain", chain},
            {"findings", findings},
            {"devices", devices}};
}

QString toText(const Diagnosis& diagnosis) {
    Table chain;
    for (const ChainLink& link : diagnosis.chain) {
        chain.push_back({"  " + nameAt(link.state, {"✓", "!", "✗", "·"}) + u' ' + titleOf(link.link),
                         link.names.isEmpty() ? titleOf(link.state) : link.names.join(", ")});
    }
    QString text = diagnosis.headline.translated() + "\n\n" + chainExplanation() + "\n\n" + alignedText(chain);
    for (const Finding& finding : diagnosis.findings) {
        text += findingToText(finding);
    }
    return text;
}

Person currentPerson() {
    const QString home = QDir::homePath();
    return {{qEnvironmentVariable("USER"), qEnvironmentVariable("LOGNAME"), qEnvironmentVariable("USERNAME"),
             qEnvironmentVariable("SUDO_USER"), QDir(home).dirName(), QFileInfo(home).owner()},
            home};
}

QString bugReport(const Diagnosis& diagnosis, const Person& person) {
    QString text =
        QStringLiteral("Pixelscope " PIXELSCOPE_VERSION ", Qt %1, %2, %3 %4\n\n")
            .arg(qVersion(), QSysInfo::prettyProductName(), QSysInfo::kernelType(), QSysInfo::kernelVersion());
    text += toText(diagnosis) + u'\n' + diagnosis.facts;
    for (const DeviceInfo& device : diagnosis.devices) {
        text += escaped(QStringLiteral("device: %1, %2, %3, %4")
                            .arg(device.id, nameOf(device.type), device.version, device.driverVersion)) +
                u'\n';
    }
    return withoutPerson(text, person);
}

} // namespace pixelscope::doctor
