#include "core/doctor/verdicts.h"

#include "core/operations/agreement.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonDocument>
#include <QMap>

#include <future>
#include <mutex>

namespace pixelscope::doctor {
namespace {

constexpr qsizetype verdictsKept = 200;
constexpr qint64 passingFailureSeconds = 60;

/// Threads that ask at once wait for one another's answers, instead of starting the same processes.
std::timed_mutex probing;

/// For a home folder that cannot be written to.
std::mutex unsavedMutex;
QMap<QString, QJsonObject> unsavedVerdicts;

QString verdictFile(const QByteArray& circumstances) {
    const QByteArray digest = QCryptographicHash::hash(PIXELSCOPE_VERSION + circumstances, QCryptographicHash::Sha1);
    return cacheFolder("opencl").filePath(digest.toHex() + ".json");
}

QJsonObject outcomeToJson(const ProbeOutcome& outcome) {
    return {{"ending", static_cast<int>(outcome.ending)},
            {"number", outcome.number},
            {"failure", static_cast<int>(outcome.failure)},
            {"evidence", outcome.evidence},
            {"platforms", toJson(outcome.platforms)}};
}

/// The remembered outcome, unless it has lapsed.
std::optional<ProbeOutcome> recall(const Probe& probe) {
    QFile file(verdictFile(probe.circumstances));
    std::unique_lock lock(unsavedMutex);
    QJsonObject json = unsavedVerdicts.value(file.fileName());
    lock.unlock();
    if (json.isEmpty() && file.open(QIODevice::ReadOnly)) {
        json = QJsonDocument::fromJson(file.readAll()).object();
    }
    const qint64 age = QDateTime::currentSecsSinceEpoch() - json.take("time").toInteger();
    const ProbeOutcome outcome{static_cast<Ending>(json.value("ending").toInt()), json.value("number").toInt(),
                               static_cast<ProbeFailure>(json.value("failure").toInt()),
                               json.value("evidence").toString(), platformsFromJson(json.value("platforms").toArray())};
    const bool whole = outcomeToJson(outcome) == json; // not if it is damaged, or from a build that asked less
    const bool lapsed = outcome.failure == ProbeFailure::Call && std::abs(age) > passingFailureSeconds;
    const bool moreTimeNow = outcome.ending == Ending::Hung && probe.deadline.count() > 1000.0 * outcome.number;
    return !whole || lapsed || moreTimeNow ? std::nullopt : std::optional(outcome);
}

void remember(const Probe& probe, const ProbeOutcome& outcome) {
    QJsonObject json = outcomeToJson(outcome);
    json["time"] = QDateTime::currentSecsSinceEpoch();
    const QString file = verdictFile(probe.circumstances);
    const bool saved = saveInCache(file, QJsonDocument(json).toJson(), verdictsKept);
    const std::scoped_lock lock(unsavedMutex);
    unsavedVerdicts[file] = saved ? QJsonObject() : json;
}

ProbeOutcome outcomeOf(const Probe& probe, const Progress& progress) {
    try {
        return probe.run(progress.part(0, 0));
    } catch (const DriverError& error) {
        using protocol::Fault;
        const auto& [ending, number, fault, evidence] = error.failure();
        return {ending, number,
                fault == Fault::None         ? ProbeFailure::None
                : fault == Fault::Load       ? ProbeFailure::Load
                : fault == Fault::EntryPoint ? ProbeFailure::EntryPoint
                : fault == Fault::Build      ? ProbeFailure::Build
                                             : ProbeFailure::Call,
                evidence};
    } catch (const DeviceError& error) {
        return {.failure = ProbeFailure::Call, .evidence = error.message().english()};
    }
}

} // namespace

Probe loaderProbe(const QByteArray& circumstances) {
    const auto run = [](const Progress& progress) {
        DriverProcess({}, listingDeadline()).loadLoader(progress);
        return ProbeOutcome();
    };
    return {run, "loader" + circumstances, listingDeadline()};
}

Probe listingProbe(const Route& route, const QByteArray& circumstances) {
    const auto run = [route](const Progress& progress) {
        return ProbeOutcome{.platforms = DriverProcess({}, listingDeadline()).listPlatforms(route, progress)};
    };
    return {run, QJsonDocument(toJson(route)).toJson() + lastChangeOfDevices() + circumstances, listingDeadline()};
}

Probe selfTestProbe(const DeviceInfo& device, const QByteArray& circumstances) {
    const auto run = [device](const Progress& progress) -> ProbeOutcome {
        // The compiler is under test too.
        Device subject(device, {.reuseKernels = false});
        if (const QStringList differences = layoutDifferences(subject, progress); !differences.isEmpty()) {
            return {.failure = ProbeFailure::Layout, .evidence = differences.join(u'\n')};
        }
        const QStringList wrong = wrongResults(subject, progress);
        return {.failure = wrong.isEmpty() ? ProbeFailure::None : ProbeFailure::Result, .evidence = wrong.join(u'\n')};
    };
    QByteArray tested =
        (device.id + u'\n' + device.driverVersion).toUtf8() + QJsonDocument(toJson(device.route)).toJson();
    // A self-test vouches only for the kernels that it saw.
    for (const auto& [name, text] : kernelFiles()) {
        tested += text;
    }
    return {run, tested + circumstances, workDeadline(device)};
}

std::vector<ProbeOutcome> runProbes(const std::vector<Probe>& probes, Verdicts verdicts, const Progress& progress) {
    const auto known = [&](const Probe& probe) { return verdicts == Verdicts::Reuse ? recall(probe) : std::nullopt; };
    std::unique_lock turn(probing, std::defer_lock);
    std::vector<std::future<ProbeOutcome>> pending;
    for (const Probe& probe : probes) {
        std::optional<ProbeOutcome> outcome = known(probe);
        while (!outcome && !turn.owns_lock()) {
            progress.reach(0);
            std::ignore = turn.try_lock_for(pollInterval);
            outcome = known(probe);
        }
        pending.push_back(std::async(outcome ? std::launch::deferred : std::launch::async, [&, outcome] {
            if (outcome) {
                return *outcome;
            }
            ProbeOutcome fresh = outcomeOf(probe, progress);
            const bool interrupted = fresh.ending == Ending::Signalled && isInterruption(fresh.number);
            if (fresh.ending != Ending::NotStarted && !interrupted) {
                remember(probe, fresh);
            }
            return fresh;
        }));
    }
    std::vector<ProbeOutcome> outcomes;
    std::ranges::transform(pending, std::back_inserter(outcomes), &std::future<ProbeOutcome>::get);
    return outcomes;
}

} // namespace pixelscope::doctor
