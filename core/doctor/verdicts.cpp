#include "core/doctor/verdicts.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonDocument>
#include <QMap>
#include <QSaveFile>
#include <QStandardPaths>

#include <mutex>

namespace pixelscope::doctor {
namespace {

constexpr qsizetype verdictsKept = 200;
constexpr qint64 passingFailureSeconds = 60;

/// For a home folder that cannot be written to.
std::mutex unsavedMutex;
QMap<QString, QJsonObject> unsavedVerdicts;

QString verdictFile(const QByteArray& circumstances) {
    return verdictFolder().filePath(digestOf(PIXELSCOPE_VERSION + circumstances) + ".json");
}

} // namespace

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
