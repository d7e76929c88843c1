#include "core/doctor/prober.h"

#include "core/doctor/child.h"
#include "core/doctor/patience.h"
#include "core/doctor/process.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonDocument>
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

std::optional<Outcome> recall(const Question& question) {
    QFile file(verdictFile(question.circumstances));
    std::unique_lock lock(unsavedMutex);
    QJsonObject json = unsavedVerdicts.value(file.fileName());
    lock.unlock();
    if (json.isEmpty() && file.open(QIODevice::ReadOnly)) {
        json = QJsonDocument::fromJson(file.readAll()).object();
    }
    const Outcome outcome = outcomeFromJson(json);
    const qint64 age = QDateTime::currentSecsSinceEpoch() - json["time"].toInteger();
    const bool lapsed = outcome.failure == Failure::Call && std::abs(age) > passingFailureSeconds;
    const bool moreTimeNow = outcome.ending == Ending::Hung && question.deadline.count() > 1000.0 * outcome.number;
    return !json.contains("ending") || lapsed || moreTimeNow ? std::nullopt : std::optional(outcome);
}

void remember(const Question& question, const Outcome& outcome) {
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

std::vector<Outcome> ask(const std::vector<Question>& questions, Memory memory, const Progress& progress) {
    const auto known = [&](const Question& question) {
        return memory == Memory::Use ? recall(question) : std::nullopt;
    };
    std::unique_lock turn(probing, std::defer_lock);
    std::vector<std::future<Outcome>> pending;
    for (const Question& question : questions) {
        std::optional<Outcome> outcome = known(question);
        while (!outcome && !turn.owns_lock()) {
            progress.reach(0);
            std::ignore = turn.try_lock_for(Patience::pollInterval);
            outcome = known(question);
        }
        pending.push_back(std::async(outcome ? std::launch::deferred : std::launch::async, [&, outcome] {
            if (outcome) {
                return *outcome;
            }
            Outcome fresh = askChild(question.request, question.deadline, progress);
            const bool interrupted = fresh.ending == Ending::Signalled && isInterruption(fresh.number);
            if (fresh.ending != Ending::NotStarted && !interrupted) {
                remember(question, fresh);
            }
            return fresh;
        }));
    }
    std::vector<Outcome> outcomes;
    std::ranges::transform(pending, std::back_inserter(outcomes), &std::future<Outcome>::get);
    return outcomes;
}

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

} // namespace pixelscope::doctor
