#include "core/doctor/known_drivers.h"
#include "core/doctor/phrases.h"
#include "core/doctor/remedies.h"
#include "core/doctor/rules.h"
#include "core/support/tr.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace pixelscope::doctor {
namespace {

QString trailOf(const Registration& entry) {
    return textOf(entry.origin + " → " + (entry.library.found() ? entry.library.path : entry.library.name));
}

/// A finding about the driver that an entry names. In `message`, %1 is that driver.
Finding aboutDriver(const Survey& survey, const char* code, const Registration& entry, const Message& message,
                    const QString& evidence, const QString& advice) {
    const QString name = textOf(entry.library.name);
    return {code,
            severityIn(survey),
            Link::Libraries,
            name,
            message.arg(name),
            trailOf(entry) + u'\n' + evidence,
            {advice, command::retire(survey.facts, entry)}};
}

Finding notADriver(const Survey& survey, const Registration& entry, const QString& evidence) {
    return aboutDriver(survey, "not-a-driver", entry,
                       Tr::bilingual("%1 is not an OpenCL driver that the loader can use."), evidence,
                       Tr::tr("Remove this entry."));
}

void judgeFile(const Survey& survey, const Registration& entry, Findings& findings) {
    const Facts& facts = survey.facts;
    const Library& library = entry.library;
    const bool matched = std::ranges::any_of(facts.registrations, [&](const Registration& other) {
        return other.standing == Standing::Active && other.library.architecture == facts.architecture &&
               sameFamily(other.library, library);
    });
    const bool active = entry.standing == Standing::Active;
    const bool foreign = !library.architecture.empty() && library.architecture != facts.architecture;
    if (foreign && (active || (entry.standing == Standing::OtherBitness && !matched))) {
        Finding finding =
            aboutDriver(survey, "wrong-architecture", entry,
                        Tr::bilingual("The driver %1 is built for another architecture than this program."),
                        textOf(library.architecture + " ≠ " + facts.architecture), {});
        finding.severity = severityIn(survey, !matched);
        finding.remedy = {matched ? Tr::tr("Nothing needs to be done.")
                                  : Tr::tr("Install its build for %1.").arg(textOf(facts.architecture))};
        findings.push_back(finding);
    } else if (active && !library.found()) {
        findings.push_back(aboutDriver(survey, "library-missing", entry,
                                       Tr::bilingual("The driver %1 is registered, but does not exist."), {},
                                       Tr::tr("Reinstall the driver, or remove its entry.")));
    } else if (active && library.architecture.empty()) {
        findings.push_back(notADriver(survey, entry, {}));
    }
}

QString whatIsMissing(const ProbedDriver& driver) {
    static const QRegularExpression cause(QStringLiteral(
        R"(([^\s(]+): cannot open shared object file|version `([^']+)' not found|undefined symbol: ([^\s,)]+))"));
    QStringList names = cause.match(driver.alone.evidence).capturedTexts().mid(1);
    names.removeAll(QString());
    std::ranges::transform(driver.registration.library.missingImports, std::back_inserter(names), textOf);
    return names.join(", ");
}

Finding loadFailure(const Survey& survey, const ProbedDriver& driver) {
    Finding finding =
        aboutDriver(survey, "dependency-missing", driver.registration, Tr::bilingual("The driver %1 cannot be loaded."),
                    driver.alone.evidence, Tr::tr("Reinstall the driver, or remove its entry."));
    if (const QString missing = whatIsMissing(driver); !missing.isEmpty()) {
        finding.message = Tr::bilingual("The driver %1 needs %2, which is missing.").arg(finding.subject, missing);
        finding.remedy = {Tr::tr("Install or update what provides %1.").arg(missing)};
    }
    return finding;
}

QString leftOutAdvice() {
    return Tr::tr("Update the driver, or remove its entry. Pixelscope leaves it out meanwhile.");
}

void judgeProbe(const Survey& survey, const ProbedDriver& driver, Findings& findings) {
    const Registration& entry = driver.registration;
    const ProbeOutcome& alone = driver.alone;
    if (alone.ending == Ending::Hung) {
        findings.push_back(aboutDriver(survey, "driver-hung", entry, Tr::bilingual("The driver %1 does not answer."),
                                       evidenceOf(alone), leftOutAdvice()));
    } else if (!alone.answered()) {
        findings.push_back(aboutDriver(survey, "driver-crashed", entry,
                                       Tr::bilingual("The driver %1 crashes the program that loads it."),
                                       evidenceOf(alone), leftOutAdvice()));
        if (const auto& folder = survey.facts.unwritable) {
            findings.back().evidence += u'\n' + troubleWith(*folder).translated();
            findings.back().remedy = makingRoomIn(*folder);
        }
    } else if (alone.failure == ProbeFailure::Load) {
        findings.push_back(loadFailure(survey, driver));
    } else if (!alone.passed()) {
        findings.push_back(notADriver(survey, entry, alone.evidence));
    } else if (driver.conflict) {
        findings.push_back(aboutDriver(
            survey, "driver-conflict", entry, Tr::bilingual("The driver %1 works alone, but not beside the others."),
            survey.route.drivers.join(u'\n') + u'\n' + evidenceOf(*driver.conflict), leftOutAdvice()));
    } else if (survey.loader.passed() && !survey.lists(driver)) {
        findings.push_back(notADriver(survey, entry, notFound(alone.platforms.front().name)));
        findings.back().link = Link::Platforms;
        findings.back().remedy = {Tr::tr("It works without the loader. Update the loader and the driver.")};
    }
}

void judgeLoaderFailure(const Survey& survey, Findings& findings) {
    if (!survey.loaderFailure) {
        return;
    }
    const QString loader = textOf(survey.facts.loader.library.path);
    const ProbeOutcome& failure = *survey.loaderFailure;
    findings.push_back(
        {failure.ending == Ending::Hung ? "driver-hung" : "driver-crashed",
         severityIn(survey),
         Link::Libraries,
         loader,
         Tr::bilingual("Listing devices through %1 fails, and no single driver is to blame.").arg(loader),
         evidenceOf(failure),
         {Tr::tr("Update the loader, and remove any OpenCL layers. Pixelscope bypasses it meanwhile where it can.")}});
}

Finding duplicate(const Survey& survey, const Registration& spare, const Registration& kept) {
    Finding finding =
        aboutDriver(survey, "duplicate-driver", spare, Tr::bilingual("The driver %1 is registered twice."),
                    trailOf(kept), Tr::tr("Remove this entry."));
    finding.link = Link::Registrations;
    finding.subject = textOf(spare.origin);
    finding.severity = Severity::Warning;
    return finding;
}

void judgeRepeatedEntries(const Survey& survey, Findings& findings) {
    std::map<std::string, const Registration*> firsts;
    for (const Registration& entry : survey.facts.registrations) {
        if (entry.standing != Standing::Active || !entry.library.found()) {
            continue;
        }
        // Adapters of one make share their driver, and the Khronos loader takes each library only once.
        const auto [first, isFirst] = firsts.emplace(entry.library.path, &entry);
        if (!isFirst && entry.source != Source::AdapterKey) {
            Finding& finding = findings.emplace_back(duplicate(survey, entry, *first->second));
            if (survey.facts.loader.kind == "Khronos") {
                finding.severity = Severity::Info;
                finding.remedy = {Tr::tr("Nothing needs to be done.")};
            }
        }
    }
}

/// Two libraries that offer the same device are an old and a new version of one driver.
void judgeVersions(const Survey& survey, Findings& findings) {
    using Offer = std::pair<const Registration*, QString>;
    std::map<QString, Offer> newest;
    for (const ProbedDriver& driver : survey.drivers) {
        if (driver.alone.platforms.empty() || driver.alone.platforms.front().devices.empty()) {
            continue;
        }
        const DeviceInfo& device = driver.alone.platforms.front().devices.front();
        Offer offer{&driver.registration, device.driverVersion};
        if (const auto [known, isFirst] = newest.emplace(device.id, offer); !isFirst) {
            if (QVersionNumber::fromString(offer.second) > QVersionNumber::fromString(known->second.second)) {
                std::swap(offer, known->second);
            }
            Finding& finding = findings.emplace_back(duplicate(survey, *offer.first, *known->second.first));
            finding.evidence += u'\n' + offer.second + " ≤ " + known->second.second;
        }
    }
}

} // namespace

Findings judgeDrivers(const Survey& survey) {
    Findings findings;
    for (const Registration& entry : survey.facts.registrations) {
        judgeFile(survey, entry, findings);
    }
    for (const ProbedDriver& driver : survey.drivers) {
        if (driver.alone.ending != Ending::NotStarted) {
            judgeProbe(survey, driver, findings);
        }
    }
    judgeLoaderFailure(survey, findings);
    judgeRepeatedEntries(survey, findings);
    judgeVersions(survey, findings);
    return findings;
}

} // namespace pixelscope::doctor
