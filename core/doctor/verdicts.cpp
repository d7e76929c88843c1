#include "core/doctor/verdicts.h"

#include "core/doctor/child.h"
#include "core/doctor/patience.h"
#include "core/doctor/process.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonDocument>
#include <QMap>
#include <QSaveFile>
#include <QStandardPaths>

#include <future>
#include <mutex>

namespace pixelscope::doctor {
namespace {

constexpr qsizetype verdictsKept = 200;
constexpr qint64 passingFailureSeconds = 60;

/// Threads that ask at once wait for one another's answers, instead of starting the same children.
std::timed_mutex probing;

/// For a home folder that cannot be written to.
std::mutex unsavedMutex;
QMap<QString, QJsonObject> unsavedVerdicts;

QString verdictFile(const QByteArray& circumstances) {
    return verdictFolder().filePath(digestOf(PIXELSCOPE_VERSION + circumstances) + ".json");
}

/// The remembered outcome, unless it has lapsed.
std::optional<ProbeOutcome> recall(const Question& question) {
    QFile file(verdictFile(question.circumstances));
    std::unique_lock lock(unsavedMutex);
    QJsonObject json = unsavedVerdicts.value(file.fileName());
    lock.unlock();
    if (json.isEmpty() && file.open(QIODevice::ReadOnly)) {
        json = QJsonDocument::fromJson(file.readAll()).object();
    }
    const qint64 age = QDateTime::currentSecsSinceEpoch() - json.take("time").toInteger();
    const ProbeOutcome outcome = outcomeFromJson(json);
    const bool whole = toJson(outcome) == json; // not if it is damaged, or from a build that asked less
    const bool lapsed = outcome.failure == ProbeFailure::Call && std::abs(age) > passingFailureSeconds;
    const bool moreTimeNow = outcome.ending == Ending::Hung && question.deadline.count() > 1000.0 * outcome.number;
    return !whole || lapsed || moreTimeNow ? std::nullopt : std::optional(outcome);
}

void remember(const Question& question, const ProbeOutcome& outcome) {
    QJsonObject json = toJson(outcome);
    json["time"] = QDateTime::currentSecsSinceEpoch();
    const QDir folder = verdictFolder();
    QSaveFile file(verdictFile(question.circumstances));
    const bool saved = folder.mkpath(".") && file.open(QIODevice::WriteOnly) &&
                       file.write(QJsonDocument(json).toJson()) > 0 && file.commit();
    for (const QString& old : folder.entryList({"*.json"}, QDir::Files, QDir::Time).mid(verdictsKept)) {
        QFile::remove(folder.filePath(old));
    }
    const std::scoped_lock lock(unsavedMutex);
    unsavedVerdicts[file.fileName()] = saved ? QJsonObject() : json;
}

} // namespace

void forgetOutcome(const QByteArray& circumstances) {
    const QString file = verdictFile(circumstances);
    QFile::remove(file);
    const std::scoped_lock lock(unsavedMutex);
    unsavedVerdicts.remove(file);
}

QDir verdictFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/pixelscope/opencl"};
}

QString digestOf(const QByteArray& key) {
    return QCryptographicHash::hash(key, QCryptographicHash::Sha1).toHex();
}

std::vector<ProbeOutcome> askProbes(const std::vector<Question>& questions, Verdicts verdicts,
                                    const Progress& progress) {
    const auto known = [&](const Question& question) {
        return verdicts == Verdicts::Reuse ? recall(question) : std::nullopt;
    };
    std::unique_lock turn(probing, std::defer_lock);
    std::vector<std::future<ProbeOutcome>> pending;
    for (const Question& question : questions) {
        std::optional<ProbeOutcome> outcome = known(question);
        while (!outcome && !turn.owns_lock()) {
            progress.reach(0);
            std::ignore = turn.try_lock_for(Patience::pollInterval);
            outcome = known(question);
        }
        pending.push_back(std::async(outcome ? std::launch::deferred : std::launch::async, [&, outcome] {
            if (outcome) {
                return *outcome;
            }
            ProbeOutcome fresh = askChild(question.request, question.deadline, progress);
            const bool interrupted = fresh.ending == Ending::Signalled && isInterruption(fresh.number);
            if (fresh.ending != Ending::NotStarted && !interrupted) {
                remember(question, fresh);
            }
            return fresh;
        }));
    }
    std::vector<ProbeOutcome> outcomes;
    std::ranges::transform(pending, std::back_inserter(outcomes), &std::future<ProbeOutcome>::get);
    return outcomes;
}

} // namespace pixelscope::doctor
